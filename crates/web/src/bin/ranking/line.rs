//! The line on the result sheet that says whether a game counts.

use oraksil_web::cabinet::Cabinet;
use oraksil_web::online::Problem;
use oraksil_web::prelude::*;

use crate::delivery::{Fate, Placing};

pub const PLACE: &str = ".result .ranking";

const SENDING: Text = Text::new("결과를 보내고 있어요…", "Sending the result…");
const WAITING: Text =
    Text::new("아직 못 보냈어요. 알아서 다시 보낼게요.", "Not sent yet. It will go by itself.");
const UNRANKED: Text = Text::new(
    "서버가 나눠 준 판이 아니라 순위에는 안 올라요.",
    "Unranked: the server did not deal this game.",
);
const SCORELESS: Text =
    Text::new("보냈어요. 진 판은 순위가 없어요.", "Sent. A lost game has no rank.");
const COUNTED: Text = Text::new("순위에 올랐어요", "It counts");

pub fn view(fate: Fate) -> View {
    let (mark, words): (_, View) = match fate {
        Fate::Sending => ("sending", SENDING.into()),
        Fate::Waiting => ("waiting", WAITING.into()),
        Fate::Unranked => ("unranked", UNRANKED.into()),
        Fate::Scoreless => ("sent", SCORELESS.into()),
        Fate::Refused(problem) => ("refused", ui::live(move || refusal(&problem))),
        Fate::Counted(placing) => ("counted", (COUNTED, " · ", link(placing)).into()),
    };
    html::span().attr("data-ranking", mark).children(words).into()
}

/// For a game that is no longer on the sheet.
pub fn late_news(fate: &Fate) -> Option<String> {
    match fate {
        Fate::Counted(Placing { setup, .. }) => {
            let game = Cabinet::of(setup.variant.game()).title.get();
            Some(tr!(
                "지난 {game} 결과가 순위에 올랐어요.",
                "An earlier game of {game} now counts."
            ))
        }
        Fate::Refused(problem) => {
            let cause = problem.message();
            Some(tr!(
                "지난 판은 순위에 못 올랐어요. {cause}",
                "An earlier game is unranked. {cause}"
            ))
        }
        _ => None,
    }
}

fn refusal(problem: &Problem) -> String {
    let cause = problem.message();
    tr!("순위에 안 올라요. {cause}", "Unranked. {cause}")
}

fn link(Placing { rank, round, setup }: Placing) -> View {
    let words = ui::live(move || match (rank, round) {
        (Some(rank), Some(_)) => tr!("라운드 {rank}위", "No. {rank} in the round"),
        (Some(rank), None) => tr!("오늘 {rank}위", "No. {rank} today"),
        (None, _) => tr!("순위 보기", "See the board"),
    });
    let path = move || match round {
        Some(round) => round.club_page(),
        None => Cabinet::of(setup.variant.game()).board_path(&setup.variant) + "&period=today",
    };
    ui::link("", path, words).into()
}
