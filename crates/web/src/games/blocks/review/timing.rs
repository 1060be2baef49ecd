//! What the review of blocks says of a game's time: its pace, its habits and its hesitations.

use std::ops::RangeInclusive;

use oraksil_coach::blocks::{Habit, Hesitation, Loss, Review, Stretch, Timing};
use oraksil_rules::blocks::{Blocks, Goal};
use oraksil_rules::{Game, Millis, Phase, Replay};

use super::habits::{self, Drill, Words, tenths};
use super::{reasons, take_over, title, well};
use crate::coach::chart::{Chart, MOST_LABELS, Point};
use crate::coach::lesson::{Findings, Grade, Lesson, moment};
use crate::coach::sentences::nth;
use crate::games::blocks::parts::{PACE, place, saved_colours, step_list};
use crate::prelude::*;
use crate::ui::{format, icon, links};

const PACE_OVER_TIME: Text = Text::new("시간에 따른 속도 (초당 블록)", "Pace, in pieces a second");
const HABITS: Text = pixel!("시간을 잡아먹은 습관", "Where the time went");
const HESITATIONS: Text = pixel!("가장 오래 멈춘 순간", "The longest hesitations");
const NOTE: Text = Text::new(
    "잃은 시간은 이 판에서 평소에 보인 속도와 견주어 어림한 값이고, 같은 시간을 두 번 세지 않아요. 그래프의 빨간 점은 오래 멈춘 곳이에요.",
    "Time lost is an estimate against your own usual pace in this game, and no moment is counted twice. A red dot in the chart is a long hesitation.",
);

/// A chart of so many points names them all, and their times would touch.
const CROWDED: RangeInclusive<usize> = 8..=MOST_LABELS;

#[derive(Clone, Copy)]
pub struct Timed {
    pub replay: &'static Replay,
    pub review: &'static Review,
    pub timing: &'static Timing,
}

impl Timed {
    /// `game` is at its end.
    pub fn lesson(self, mut placements: Lesson, game: &Blocks) -> Lesson {
        let clock = game.clock(self.replay.end());
        let countdown = self.replay.end() - clock;
        let pace = format::ratio(u64::from(game.stats().pieces) * 1000, clock.into());
        placements.figures.insert(1, (PACE, pace));
        let findings = Findings {
            chart: self.chart(countdown),
            leads: self.timing.placement.is_none(),
            view: Box::new(move || (self.habits(), self.hesitations(countdown)).into()),
        };
        Lesson {
            summary: format!("{}\n{}{}", self.takeaway(), ending(game), self.total(clock)),
            note: format!("{} {}", NOTE.get(), placements.note),
            findings: Some(findings),
            ..placements
        }
    }

    fn nth(self, index: usize) -> String {
        nth(self.review.skipped + index)
    }

    fn words(self, loss: &Loss) -> Option<Words> {
        habits::words(loss, &self.nth(loss.worst))
    }

    fn takeaway(self) -> String {
        let placement = self
            .timing
            .placement
            .and_then(|index| reasons::takeaway(&self.nth(index), self.review.moves.get(index)?));
        let habit = || Some(self.words(self.timing.losses.first()?)?.takeaway);
        placement.or_else(habit).unwrap_or_else(|| {
            tr!(
                "크게 아까운 수도 시간을 잡아먹은 습관도 없었으니, 지금처럼만 하세요.",
                "Keep playing this way: no placement and no habit cost you much."
            )
        })
    }

    fn total(self, clock: Millis) -> String {
        let Timing { losses, millis, .. } = self.timing;
        let lost = tenths(losses.iter().map(|loss| loss.millis / 100 * 100).sum());
        let (count, s) = (self.review.moves.len(), format::plural(losses.len() as u32));
        let (whole, last) = (tenths(clock), tenths(*millis));
        match self.review.skipped {
            _ if losses.is_empty() => tr!("모두 {whole} 걸렸어요.", "The game took {whole}."),
            0 => tr!(
                "{whole} 가운데 {lost}쯤을 아래 습관으로 잃었어요.",
                "Of {whole}, about {lost} went to the habit{s} below."
            ),
            _ => tr!(
                "마지막 블록 {count}개를 놓은 {last} 가운데 {lost}쯤을 아래 습관으로 잃었어요.",
                "Of the {last} of your last {count} pieces, about {lost} went to the habit{s} below."
            ),
        }
    }

    fn chart(self, countdown: Millis) -> Chart {
        let point = |&Stretch { from, to, pace, index, .. }: &Stretch| {
            let is_within = |own: &&Hesitation| (from..to).contains(&(own.at + own.lasted / 2));
            let hesitation = self.timing.hesitations.iter().find(is_within);
            Point {
                height: pace,
                value: format::ratio(pace.into(), 100),
                name: format::minutes(from.midpoint(to) - countdown),
                grade: hesitation.map(|_| Grade::Mistake),
                index: hesitation.map_or(index, |own| own.index),
            }
        };
        let mut points: Vec<_> = self.timing.pace.iter().map(point).collect();
        if CROWDED.contains(&points.len()) {
            points.iter_mut().skip(1).step_by(2).for_each(|point| point.name.clear());
        }
        Chart { title: PACE_OVER_TIME, points }
    }

    fn habits(self) -> Option<View> {
        section(HABITS, self.timing.losses.iter().filter_map(|loss| self.habit(loss)).collect())
    }

    fn habit(self, loss: &Loss) -> Option<View> {
        let Words { mark, title, finding, task, drill, .. } = self.words(loss)?;
        let lost = tenths(loss.millis);
        let lost = ui::span("tag", tr!("{lost} 손해", "{lost} lost"));
        let share = u64::from(loss.millis) * 100 / u64::from(self.timing.millis);
        let parts = (
            ui::div("head", (html::h3().children(title.get()), lost)),
            ui::span("meter", ()).var("--percent", &format!("{share}%")),
            html::p().class("sentence").children(finding),
            self.shortest_way(loss),
            self.drill(task, &drill),
        );
        let card = html::li().class("habit card").attr("data-habit", mark);
        Some(card.attr("data-lost", loss.millis.to_string()).children(parts).into())
    }

    fn shortest_way(self, loss: &Loss) -> Option<View> {
        let own = self.review.moves.get(loss.worst)?;
        let keys =
            own.finesse.as_ref().filter(|_| matches!(loss.habit, Habit::WastedKeys { .. }))?;
        let (nth, presses) = (self.nth(loss.worst), keys.presses);
        let s = format::plural(presses);
        let (letter, place) = (keys.piece.kind.letter(), place(keys.piece));
        let lead = tr!(
            "{nth} 블록({letter})은 옮기고 돌리는 데 키를 {presses}번 눌렀어요. {place}에 놓는 가장 짧은 방법:",
            "Piece {nth} ({letter}) took {presses} key{s} to steer. The shortest way to put {place}:"
        );
        let (stack, piece) = (own.position.well(), keys.piece);
        let picture = well::picture(stack, piece, &well::rows(stack, &[piece]), &saved_colours());
        let fragment = format!("#{}", self.replay.to_fragment());
        let watch = moment(self.replay.setup.variant.game(), own.entered_at, &fragment);
        let keys = ui::div("aside keys", (html::b().children(lead), step_list(&keys.shortest)));
        let words = ui::div("words", (keys, ui::div("tools", watch)));
        Some(ui::div("instance", (ui::div("picture", picture), words)).into())
    }

    fn drill(self, task: Text, drill: &Drill) -> Option<View> {
        let path = links::href(&drill.path(&self.review.moves, &self.replay.setup.seed)?);
        let link = html::a().class("button").attr("data-action", "drill").href(path);
        let link = link.children((icon::STEP_FORWARD, drill.name().get()));
        Some(ui::div("drill", (html::p().class("fine").children(task.get()), link)).into())
    }

    fn hesitations(self, countdown: Millis) -> Option<View> {
        let (colours, setup) = (saved_colours(), &self.replay.setup);
        let fragment = format!("#{}", self.replay.to_fragment());
        let card = |&Hesitation { index, at, lasted, .. }: &Hesitation| {
            let own = self.review.moves.get(index)?;
            let (stack, piece) = (own.position.well(), own.played.piece);
            let (when, long) = (format::minutes(at - countdown), tenths(lasted));
            let sentence = tr!(
                "{when}부터 {long} 동안 아무 키도 누르지 않았어요.",
                "From {when}, you pressed no key for {long}."
            );
            let tools = (moment(setup.variant.game(), at, &fragment), take_over(own, &setup.seed));
            let title = html::h3().children(title(own, self.review.skipped + index));
            let parts = (
                ui::div("head", (title, ui::span("tag", long))),
                ui::div(
                    "picture",
                    well::picture(stack, piece, &well::rows(stack, &[piece]), &colours),
                ),
                ui::div(
                    "words",
                    (html::p().class("sentence").children(sentence), ui::div("tools", tools)),
                ),
            );
            let card = html::li().class("move card").attr("data-hesitation", lasted.to_string());
            Some(card.children(parts).into())
        };
        section(HESITATIONS, self.timing.hesitations.iter().filter_map(card).collect())
    }
}

/// Empty unless the game topped out.
fn ending(game: &Blocks) -> String {
    let rows = game.stats().rows;
    let s = format::plural(rows);
    match (game.phase(), game.goal()) {
        (Phase::Lost, Goal::Rows(goal)) => tr!(
            "블록이 꼭대기까지 쌓여 끝났고, 지운 줄은 {goal}줄 중 {rows}줄이에요. ",
            "You topped out with {rows} of {goal} rows cleared. "
        ),
        (Phase::Lost, _) => tr!(
            "블록이 꼭대기까지 쌓여 끝났고, 지운 줄은 {rows}줄이에요. ",
            "You topped out with {rows} row{s} cleared. "
        ),
        _ => String::new(),
    }
}

fn section(title: Text, cards: Vec<View>) -> Option<View> {
    (!cards.is_empty()).then(|| {
        html::section()
            .children((html::h2().children(title.get()), html::ol().children(cards)))
            .into()
    })
}
