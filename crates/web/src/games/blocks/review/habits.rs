//! What is said of a habit in blocks, and the drill for it. The Korean puts no particle after a
//! piece's letter, since which one is right would depend on how it is read.

use oraksil_coach::blocks::{Habit, Loss, Move, Waste};
use oraksil_rules::blocks::{FINESSE, SPRINT, SPRINT_ROWS};
use oraksil_rules::{GameId, Millis, Seed, Variant};

use crate::coach::lesson::seconds;
use crate::games::blocks::CABINET;
use crate::games::blocks::parts::{attempt_path, practice_path};
use crate::prelude::*;
use crate::ui::format::plural;

/// The drill for a finish begins so many pieces before the earliest one.
const RUN_UP: u32 = 10;

pub struct Words {
    /// The value of `data-habit`.
    pub mark: &'static str,
    pub title: Text,
    /// The one sentence with which a review opens.
    pub takeaway: String,
    /// What happened in this game.
    pub finding: String,
    /// What to do in the drill.
    pub task: Text,
    pub drill: Drill,
}

pub enum Drill {
    /// Practice, from the move of that index.
    From(usize),
    Finesse,
    ShortSprint,
}

impl Drill {
    pub fn name(&self) -> Text {
        match self {
            Self::From(_) => Text::new("그 장면에서 연습하기", "Practise from there"),
            Self::Finesse => Text::new("키 연습 열기", "Open the finesse drill"),
            Self::ShortSprint => Text::new("20줄 스프린트 하기", "Run a 20-row sprint"),
        }
    }

    pub fn path(&self, moves: &[Move], seed: &Seed) -> Option<String> {
        let variant = |mode| Variant::new(GameId::Blocks, mode).ok();
        match *self {
            Self::From(index) => practice_path(&moves.get(index)?.position, seed.clone()),
            Self::Finesse => attempt_path(variant(FINESSE.name)?, seed.clone()),
            // With new pieces, since a sprint counts and known ones would flatter it.
            Self::ShortSprint => {
                Some(CABINET.path(&variant(SPRINT.name)?.with(&SPRINT_ROWS, 20).ok()?))
            }
        }
    }
}

/// `7.6초`. It is rounded down, so that the parts of a game never seem to exceed it.
pub fn tenths(millis: Millis) -> String {
    let (whole, tenth) = (millis / 1000, millis / 100 % 10);
    tr!("{whole}.{tenth}초", "{whole}.{tenth}\u{a0}s")
}

/// `worst` names the piece on which it cost most, as [`nth`](crate::coach::sentences::nth) does.
pub fn words(loss: &Loss, worst: &str) -> Option<Words> {
    let (lost, count, s) = (tenths(loss.millis), loss.pieces, plural(loss.pieces));
    let which = match count {
        1 => tr!("{worst} 블록이에요.", "It was piece {worst}."),
        _ if loss.habit == Habit::Holes => {
            tr!("그중 {worst} 블록이 가장 오래 걸렸어요.", "The slowest of them was piece {worst}.")
        }
        _ => tr!("{worst} 블록에서 가장 길었어요.", "The longest was on piece {worst}."),
    };
    let there = Drill::From(loss.worst);
    Some(match loss.habit {
        Habit::Hesitating => Words {
            mark: "hesitating",
            title: Text::new("망설임", "Hesitating"),
            takeaway: tr!(
                "망설이느라 {lost}쯤 잃었으니, 막힐 때는 완벽한 자리를 찾지 말고 무난한 자리에 놓아 보세요.",
                "When you are stuck, pick a decent spot and move on: hesitating cost you about {lost}."
            ),
            finding: tr!(
                "블록 {count}개에서 평소보다 훨씬 오래 멈췄어요. {which}",
                "You stopped far longer than usual on {count} piece{s}. {which}"
            ),
            task: Text::new(
                "멈췄던 장면을 시간 걱정 없이 풀어 보고, 되돌려서 다른 자리도 놓아 보세요.",
                "Work that moment out with no clock, then undo and try another place.",
            ),
            drill: there,
        },
        Habit::WastedKeys { faults, commonest } => {
            let keys = plural(faults);
            let finding = tr!(
                "블록 {count}개에서 키를 모두 {faults}번 더 눌렀어요.",
                "You pressed {faults} key{keys} too many, on {count} piece{s}."
            );
            let kind = commonest.and_then(|(kind, pieces)| waste(kind, pieces));
            Words {
                mark: "wasted-keys",
                title: Text::new("키 낭비", "Wasted keys"),
                takeaway: tr!(
                    "키를 {faults}번 더 누르느라 {lost}쯤 잃었으니, 자리마다 가장 짧은 방법을 익혀 보세요.",
                    "Learn the shortest way to each place: {faults} wasted key{keys} cost you about {lost}."
                ),
                finding: [finding].into_iter().chain(kind).collect::<Vec<_>>().join(" "),
                task: Text::new(
                    "같은 블록들을 다시 놓아 보세요. 키를 낭비하면 블록이 되돌아와요.",
                    "Place the same pieces again. One that wastes a key comes back.",
                ),
                drill: Drill::Finesse,
            }
        }
        Habit::SlowDrops => Words {
            mark: "slow-drops",
            title: Text::new("천천히 내리기", "Slow drops"),
            takeaway: tr!(
                "블록이 내려오기를 기다리느라 {lost}쯤 잃었으니, 자리를 잡으면 바로 내리기를 써 보세요.",
                "Hard drop as soon as a piece is over its place: waiting for the fall cost you about {lost}."
            ),
            finding: tr!(
                "블록 {count}개는 이미 놓일 자리 위에 있었는데 천천히 내려왔어요.",
                "You let {count} piece{s} come down slowly, where a hard drop would have landed the same."
            ),
            task: Text::new(
                "그림자를 보고 자리를 맞춘 다음, 모든 블록을 바로 내리기로 놓아 보세요.",
                "Aim with the ghost, and hard drop every piece.",
            ),
            drill: Drill::ShortSprint,
        },
        Habit::SlowStarts { quick } => {
            let quick = seconds(quick);
            Words {
                mark: "slow-starts",
                title: Text::new("늦은 출발", "Slow starts"),
                takeaway: tr!(
                    "새 블록이 나온 뒤에 생각하느라 {lost}쯤 잃었으니, 놓는 동안 다음 블록을 미리 봐 두세요.",
                    "Look at the next piece while you place this one: slow starts cost you about {lost}."
                ),
                finding: tr!(
                    "블록 {count}개는 첫 키가 늦었어요. 빠를 때는 {quick} 안에 눌렀어요.",
                    "The first key came late for {count} piece{s}. When you were quick, it came within {quick}."
                ),
                task: Text::new(
                    "블록을 내리기 전에 다음 블록의 자리부터 정해 보세요.",
                    "Before you drop a piece, decide where the next one goes.",
                ),
                drill: there,
            }
        }
        Habit::LateHolds => Words {
            mark: "late-holds",
            title: Text::new("늦은 보관", "Late holds"),
            takeaway: tr!(
                "보관할 블록을 움직이느라 {lost}쯤 잃었으니, 보관할지부터 정하고 움직여 보세요.",
                "Decide on the hold before you steer: moving pieces that you then held cost you about {lost}."
            ),
            finding: tr!(
                "블록 {count}개를 움직이다가 보관했어요. {which}",
                "You steered {count} piece{s} and then used the hold. {which}"
            ),
            task: Text::new(
                "블록이 나오면 보관할지 말지부터 정해 보세요.",
                "As each piece enters, first decide whether to hold it.",
            ),
            drill: there,
        },
        Habit::Holes => Words {
            mark: "holes",
            title: Text::new("구멍 만들기", "Making holes"),
            takeaway: tr!(
                "구멍을 만든 블록에 {lost}쯤 썼으니, 빈칸을 덮지 않는 자리부터 찾아보세요.",
                "Look for a place that covers no empty cell: pieces that made holes took about {lost}."
            ),
            finding: tr!(
                "블록 {count}개는 더 나은 자리가 있었는데 빈칸을 덮었어요. {which}",
                "You covered empty cells with {count} piece{s} that had a better place. {which}"
            ),
            task: Text::new(
                "그 블록부터 구멍을 되도록 만들지 말고 쌓아 보세요.",
                "Stack from that piece on with as few holes as you can.",
            ),
            drill: there,
        },
        Habit::Leftovers { fewest } => {
            let placed = fewest + count;
            Words {
                mark: "leftovers",
                title: Text::new("더 쓴 블록", "Extra pieces"),
                takeaway: tr!(
                    "블록을 {count}개 더 놓느라 {lost}쯤 잃었으니, 끝이 가까우면 낮고 고르게 쌓아 보세요.",
                    "Keep the stack low near the finish: {count} extra pieces cost you about {lost}."
                ),
                finding: tr!(
                    "블록 {fewest}개면 채울 수 있는 줄에 {placed}개를 썼어요.",
                    "You placed {placed} pieces, and {fewest} can fill these rows."
                ),
                task: Text::new(
                    "끝나기 얼마 전으로 돌아가서, 쌓인 블록을 바닥까지 지워 보세요.",
                    "Go back to shortly before the finish, and clear the stack down to the floor.",
                ),
                drill: Drill::From(fewest.saturating_sub(RUN_UP) as usize),
            }
        }
        _ => return None,
    })
}

fn waste(kind: Waste, count: u32) -> Option<String> {
    Some(match kind {
        Waste::Tapping => tr!(
            "그중 {count}개는 꾹 누르면 될 것을 여러 번 눌렀어요.",
            "On {count} of them you tapped where holding the key would do."
        ),
        Waste::Turning => tr!(
            "그중 {count}개는 필요한 것보다 많이 돌렸어요.",
            "On {count} of them you turned more often than was needed."
        ),
        Waste::Correcting => tr!(
            "그중 {count}개는 왼쪽과 오른쪽을 오갔어요.",
            "On {count} of them you went both left and right."
        ),
        _ => return None,
    })
}
