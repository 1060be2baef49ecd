//! The rows of a board or a round.

use oraksil_protocol::{BoardRow, Standing};
use oraksil_rules::Measure;

use crate::prelude::*;
use crate::text::{Lang, site};
use crate::ui::{format, icon, settings};

const LOST: Text = Text::new("실패", "Lost");
const PLAYING: Text = Text::new("하는 중", "Playing");
const NOT_FINISHED: Text = Text::new("못 끝냄", "Unfinished");
const YOU: Text = Text::new("나", "You");

/// What the rows of both have in common.
#[derive(Clone, PartialEq)]
pub struct Row {
    pub rank: Option<u32>,
    /// A board's player, or a round's member.
    pub who: i64,
    pub name: String,
    pub score: Option<u32>,
    /// `None` for one who has only begun.
    pub millis: Option<u32>,
    /// Within the site. `None` while it is hidden.
    pub replay: Option<String>,
}

impl From<BoardRow> for Row {
    fn from(BoardRow { rank, player, name, score, millis, replay, .. }: BoardRow) -> Self {
        Self {
            rank: Some(rank),
            who: player,
            name,
            score: Some(score),
            millis: Some(millis),
            replay,
        }
    }
}

impl From<Standing> for Row {
    fn from(Standing { rank, member, name, score, millis, replay, .. }: Standing) -> Self {
        Self { rank, who: member, name, score, millis, replay }
    }
}

/// How rows are read.
#[derive(Clone, Copy)]
pub struct Legend {
    pub measure: Measure,
    pub reader: Option<i64>,
    /// Whether one who has begun can still finish.
    pub is_open: bool,
}

impl Legend {
    /// Tracked.
    pub fn result(self, row: &Row) -> String {
        match (row.score, row.millis) {
            // Alone beside a name, "3번" would read as a pupil's number.
            (Some(tries), _) if self.measure == Measure::Tries && settings::lang() == Lang::Ko => {
                format!("{tries}번 만에")
            }
            (Some(score), _) => format::score(self.measure, score),
            (None, Some(_)) => LOST.into(),
            (None, None) => if self.is_open { PLAYING } else { NOT_FINISHED }.into(),
        }
    }

    /// Tracked.
    pub fn list<'a>(self, rows: impl IntoIterator<Item = &'a Row>) -> html::HtmlOl {
        let rows = rows.into_iter().map(|row| self.item(row));
        html::ol().class("standings").children(rows.collect::<Vec<_>>())
    }

    fn item(self, row: &Row) -> View {
        let rank = row.rank.map(|rank| rank.to_string());
        let is_own = self.reader == Some(row.who);
        let you = is_own.then(|| View::from(ui::span("tag", YOU)));
        let name = ui::span("name", (html::bdi().children(row.name.clone()), " ", you));
        // Less time breaks a tie, so it is shown where it is not the score itself.
        let time = row.millis.filter(|_| row.score.is_some() && self.measure != Measure::Millis);
        let time = time.map(|millis| View::from(html::small().children(format::stopwatch(millis))));
        let replay = row.replay.clone().map(|path| {
            let link = ui::link("plain", move || path.clone(), icon::PLAY)
                .attr("data-action", "watch")
                .attr("aria-label", format!("{}: {}", site::WATCH.get(), row.name));
            View::from(link.title(site::WATCH))
        });
        html::li()
            .attr("data-standing", rank.clone().unwrap_or_default())
            .bool_attr("data-own", is_own)
            .children((
                ui::span("rank", rank.unwrap_or_else(|| "–".into())),
                " ",
                name,
                " ",
                ui::span("score", (html::b().children(self.result(row)), " ", time)),
                replay,
            ))
            .into()
    }
}
