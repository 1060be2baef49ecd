//! The five dailies of one date, and how far this device has come with them.

use oraksil_rules::{Date, GameId};

use super::{Ledger, Record};
use crate::browser::address;
use crate::cabinet::Cabinet;
use crate::text::{Lang, site};
use crate::ui::{format, settings};

/// In the address of a daily or a round: show it as it was finished.
pub const DONE: &str = "done";

#[derive(Clone, Copy)]
pub struct Five<'a> {
    pub ledger: &'a Ledger,
    pub date: Date,
    pub today: Date,
    /// The dictionary that counts. Without one, any will do.
    pub words: Option<Lang>,
}

impl<'a> Five<'a> {
    /// The game that counts.
    pub fn result(self, game: GameId) -> Option<&'a Record> {
        let wanted = Cabinet::of(game).variant("daily", self.language()).ok()?;
        let is_wanted =
            |one: &&Record| one.kind.variant.ranked_as().dictionary() == wanted.dictionary();
        let own = self.ledger.dailies();
        let own = own.filter(|(day, one)| (*day, one.kind.game()) == (self.date, game));
        let own: Vec<_> = own.map(|(_, one)| one).collect();
        let other = own.first().copied().filter(|_| self.words.is_none());
        own.into_iter().find(is_wanted).or(other)
    }

    pub fn done(self) -> usize {
        GameId::ALL.iter().filter_map(|&game| self.result(game)).count()
    }

    /// The first that is still to play, going round from that one.
    pub fn next_after(self, game: GameId) -> Option<GameId> {
        let round = GameId::ALL.iter().copied().cycle().skip_while(|&own| own != game).skip(1);
        round.take(GameId::ALL.len()).find(|&own| self.result(own).is_none())
    }

    fn language(self) -> Lang {
        self.words.unwrap_or_else(settings::lang)
    }

    /// The dictionary in which the day's word was played, or else will be.
    fn words(self) -> String {
        let played = GameId::ALL.iter().find_map(|&game| {
            let option = Cabinet::of(game).follows_language?;
            Some(option.spell(self.result(game)?.kind.variant.get(option)))
        });
        played.unwrap_or_else(|| self.language().code().into())
    }

    pub fn path(self, game: GameId) -> String {
        let date = (self.date != self.today).then(|| format!("&date={}", self.date));
        let words = Cabinet::of(game)
            .follows_language
            .filter(|_| self.words() != settings::lang().code())
            .map(|option| format!("&{}={}", option.name, self.words()));
        let done = self.result(game).map(|_| format!("&{DONE}=1"));
        let rest: String = [date, words, done].into_iter().flatten().collect();
        format!("{}/?mode=daily{rest}", game.name())
    }

    /// `Mar 15 · 2/5 · 12-day streak`
    pub fn progress(self) -> String {
        let date = format::date(self.date, self.today);
        let mut line = format!("{date} · {}/{}", self.done(), GameId::ALL.len());
        if let days @ 1.. = self.ledger.daily_streak(None, self.today).current {
            line += &format!(" · {}", format::days_in_a_row(days));
        }
        line
    }

    /// What is shared of the day. It has scores only, which give no answer away.
    pub fn card(self) -> String {
        let mut text = format!("{} · {}\n", site::NAME.get(), self.progress());
        for &game in GameId::ALL {
            let title = Cabinet::of(game).title.get();
            let played = self.result(game);
            text += &match played.and_then(|one| Some((one.kind.measure()?, one.summary.score))) {
                Some((measure, score)) => {
                    let square = if score > Some(0) { '🟩' } else { '🟥' };
                    format!("{square} {title} {}\n", format::result(measure, score))
                }
                None => format!("⬜ {title}\n"),
            };
        }
        text + &address::absolute(&format!("?date={}&words={}", self.date, self.words()))
    }
}
