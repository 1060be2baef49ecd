//! The page of baseball.

mod board;
mod guess_field;
mod messages;
mod scoreboard;
mod umpire;

use oraksil_rules::baseball::{
    Baseball, Clue, DIGITS, DUEL, Duel, MAX_CORRECTIONS, MAX_TRIES, Turn,
};
use oraksil_rules::{Game, Phase, Summary, Variant};
use oraksil_web::cabinet::Cabinet;
use oraksil_web::frame::{self, Help, Screen, Table, Verdict};
use oraksil_web::games;
use oraksil_web::prelude::*;
use oraksil_web::ui::sound::{self, Note};
use oraksil_web::ui::{format, status};

const HOME_RUN: Text = pixel!("홈런!!!", "Home run!!!");
const THREE_OUTS: Text = pixel!("쓰리아웃!!", "Three outs!!");
const BEATEN: Text = pixel!("컴퓨터 승리", "Computer wins");
const HELP: [Text; 3] = [
    Text::new(
        "서로 다른 숫자로 된 정답을 열 번 안에 맞히세요. 0으로 시작할 수도 있어요.",
        "Find the secret number in ten tries. Its digits all differ, and it may begin with 0.",
    ),
    Text::new(
        "자리까지 맞으면 스트라이크(S), 숫자만 맞으면 볼(B), 하나도 없으면 아웃이에요.",
        "A digit in its place is a strike (S), and one in another place a ball (B). Neither is an out.",
    ),
    Text::new(
        "연필을 켜고 숫자를 누르면 '없음', '아마도', '확실' 표시를 할 수 있어요.",
        "With the pencil on, press a digit to note it as out, maybe or sure.",
    ),
];

const DUEL_HELP: Text = Text::new(
    "내 숫자를 하나 정해 두고, 컴퓨터가 부른 수의 S와 B를 골라 판정하세요. 잘못 판정했으면 그 줄을 눌러 고쳐요.",
    "Think of a number, and call the strikes and balls of each guess of the computer's. Press its row to correct a call.",
);

/// From one lamp to the next, as in the style.
const LAMP_STEP: u16 = 130;
const OUT: &[Note] = &[Note::soft(55, 0, 140), Note::soft(48, 130, 260)];

struct Page;

impl Screen for Page {
    type Game = Baseball;
    const CABINET: &'static Cabinet = &games::baseball::CABINET;
    const IS_TIMED: bool = false;

    fn board(table: Table<Baseball>) -> View {
        board::board(table)
    }

    fn help(variant: &Variant) -> Help {
        let mut keys = vec![
            ("0 – 9, Enter".into(), Text::new("숫자를 적고 도전", "Type a guess, and make it")),
            ("↑ ↓".into(), Text::new("연필 켜고 끄기", "The pencil, on and off")),
        ];
        let mut lines = HELP;
        if *variant.mode() == DUEL {
            lines[2] = DUEL_HELP;
            keys.push(("1, 2, Enter".into(), Text::new("1S 2B로 판정", "Call 1 strike, 2 balls")));
        }
        Help { lines, picture: scoreboard::example(variant.get(&DIGITS) as usize), keys }
    }

    fn verdict(game: &Baseball, summary: &Summary) -> Verdict {
        let (tries, time) = (game.tries().len(), format::minutes(summary.millis));
        let (headline, story) = match game.duel() {
            _ if game.phase() == Phase::Won => {
                (HOME_RUN, tr!("{tries}번 만에 맞혔어요({time}). ", "On try {tries}, in {time}. "))
            }
            Some(duel) if duel.is_forfeited() => (
                BEATEN,
                tr!(
                    "판정을 {MAX_CORRECTIONS}번 넘게 고쳤어요. ",
                    "More than {MAX_CORRECTIONS} calls were corrected. "
                ),
            ),
            Some(duel) if duel.home_run().is_some() => {
                (BEATEN, tr!("컴퓨터가 먼저 맞혔어요. ", "It found your number first. "))
            }
            _ => (THREE_OUTS, String::new()),
        };
        Verdict {
            headline: headline.into(),
            detail: tr!("{story}정답: ", "{story}The answer: "),
            answer: game.answer().map(|secret| secret.to_string()),
            ..Verdict::default()
        }
    }

    fn boast(game: &Baseball, summary: &Summary) -> String {
        let tries = summary.score.map_or_else(|| "X".into(), |tries| tries.to_string());
        let mut text = format!("⚾ {tries}/{MAX_TRIES}");
        for tried in game.tries() {
            text.push('\n');
            text.extend(scoreboard::lamps(*tried).map(scoreboard::Lamp::emoji));
        }
        text
    }

    fn moves(game: &Baseball) -> usize {
        game.tries().len() + game.duel().map_or(0, |duel| duel.tries().len())
    }

    fn react(before: &Baseball, after: &Baseball) {
        if after.phase() == Phase::Lost && before.tries() != after.tries() {
            status::announce(&messages::latest_try(after));
        }
        if after.phase().is_over() {
            return;
        }
        if let Some(tried) = after.tries().get(before.tries().len()) {
            chime(tried.clue);
        }
        let is_called = before.duel().map(Duel::tries) != after.duel().map(Duel::tries);
        let noted = (0..10).find(|&digit| before.notes()[digit] != after.notes()[digit]);
        match (noted, after.turn()) {
            (Some(digit), _) => {
                sound::play(sound::CLICK);
                status::announce(&messages::note(digit, after.notes()[digit]));
            }
            (_, Some(Turn::Correct)) if is_called => {
                sound::play(sound::REFUSED);
                status::say(&messages::contradiction(after));
            }
            _ if is_called => {
                sound::play(sound::CLICK);
                status::announce(&messages::called(after));
            }
            // The computer's guess follows at once, and the two are told together.
            (_, Some(Turn::Computer)) => {}
            _ if before.turn() != after.turn() || before.tries() != after.tries() => {
                status::announce(&messages::latest_try(after));
            }
            _ => {}
        }
    }
}

/// A note as each lamp lights: high for a strike, lower for a ball.
fn chime(clue: Clue) {
    if clue.is_out() {
        sound::play(OUT);
    }
    for lamp in 0..clue.strikes + clue.balls {
        let pitch = if lamp < clue.strikes { 81 } else { 72 };
        sound::play(&[Note::bright(pitch, u16::from(lamp) * LAMP_STEP, 100)]);
    }
}

fn main() {
    frame::open::<Page>();
}
