//! Beside a round, for the owner: who came and went while it was open.

use oraksil_protocol::{Passage, Passages, Way};
use oraksil_web::prelude::*;

use crate::club::Club;

const SOMEONE: Text = Text::new("지금은 없는 플레이어", "A player who is gone");
const BEGUN: Text = Text::new("도전을 시작한 뒤에", "after beginning an attempt");
const WHY: Text = Text::new(
    "새 플레이어로 들어오면 처음부터 다시 도전할 수 있어요. 클럽 문을 잠그면 막을 수 있어요.",
    "A new player starts with no attempts. To prevent that, lock the door.",
);

/// It is there only if someone did.
pub fn view(club: Club, round: i64) -> View {
    let read = club.follow::<Passages>(&format!("/rounds/{round}/passages"), |now| now.door);
    let all = ui::select(move || read.get_clone().map(|read| read.passages).unwrap_or_default());
    let details = move || {
        let summary = html::summary().children(ui::live(move || all.with(|all| summary(all))));
        let rows = ui::dynamic(move || {
            all.get_clone().into_iter().map(|one| row(club, one)).collect::<Vec<_>>().into()
        });
        let parts = (summary, html::ul().children(rows), html::p().class("fine").children(WHY));
        html::details().class("passages").children(parts).into()
    };
    ui::when(move || !all.with(Vec::is_empty), details)
}

fn summary(all: &[Passage]) -> String {
    let came = all.iter().filter(|passage| passage.way == Way::Joined).count();
    match (came, all.len() - came) {
        (_, 0) => tr!("라운드 중에 들어옴 {came}", "During the round: {came} joined"),
        (0, went) => tr!("라운드 중에 나감 {went}", "During the round: {went} went"),
        (_, went) => tr!(
            "라운드 중에 들어옴 {came} · 나감 {went}",
            "During the round: {came} joined, {went} went"
        ),
    }
}

fn row(club: Club, Passage { member, name, way, begun, time }: Passage) -> View {
    // A present member may have been renamed since the list was read.
    let name = ui::live(move || {
        let present = club.members().into_iter().find(|own| Some(own.id) == member);
        present.map(|own| own.name).or(name.clone()).unwrap_or_else(|| SOMEONE.into())
    });
    let (mark, what) = match way {
        Way::Joined => ("joined", Text::new("들어옴", "Joined")),
        Way::Left => ("left", Text::new("나감", "Left")),
        Way::Removed => ("removed", Text::new("내보냄", "Removed")),
        Way::Deleted => ("deleted", Text::new("플레이어를 지움", "Deleted their player")),
    };
    let about = ui::live(move || {
        let (what, after, time) = (what.get(), BEGUN.get(), club.clock.spell(time));
        match begun {
            true => tr!("{after} {what} · {time}", "{what} {after} · {time}"),
            false => format!("{what} · {time}"),
        }
    });
    let parts = (html::bdi().children(name), " ", html::small().children(about));
    html::li().attr("data-passage", mark).children(parts).into()
}
