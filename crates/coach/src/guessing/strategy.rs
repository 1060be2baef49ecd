//! Whole strategies: finding one, and playing every answer against it.

use super::cost::UNBOUNDED;
use super::progress::{Report, Share};
use super::search::{Node, Search, parts};
use super::table::{Answer, Guess, Table};
use super::{Breadth, Position, Riddle};

/// A guess, and what to do after each clue that it can get.
pub struct Strategy<P: Riddle> {
    pub guess: P::Guess,
    /// How many answers are left before the guess.
    pub answers: usize,
    /// In the order of the clues' codes. The clue that wins has no branch.
    pub branches: Vec<(P::Clue, Strategy<P>)>,
}

pub struct Found<P: Riddle> {
    pub strategy: Strategy<P>,
    pub tally: Tally,
    /// Whether the search showed that no strategy does better. If the first guess was given, that
    /// is among the strategies that begin with it.
    pub proved: bool,
}

/// How the games against all answers went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many answers took one guess, two guesses, and so on.
    pub games: Vec<usize>,
    /// How many of them took more guesses than the game allows.
    pub lost: usize,
}

impl Tally {
    pub fn answers(&self) -> usize {
        self.games.iter().sum()
    }

    /// The guesses of all games together.
    pub fn total(&self) -> usize {
        self.games.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    /// The guesses of the longest game.
    pub fn worst(&self) -> usize {
        self.games.len()
    }
}

impl<P: Riddle> Strategy<P> {
    /// How many guesses it takes to find an answer, by the scorer of the rules. `None` for an
    /// answer that it was not made for.
    pub fn play(&self, answer: P::Guess) -> Option<usize> {
        if self.guess == answer {
            return Some(1);
        }
        let clue = P::clue(self.guess, answer);
        let (_, next) = self.branches.iter().find(|(own, _)| *own == clue)?;
        Some(1 + next.play(answer)?)
    }

    /// The guesses that it takes, summed over its answers.
    pub fn total(&self) -> usize {
        self.answers + self.branches.iter().map(|(_, next)| next.total()).sum::<usize>()
    }

    /// Whether the guess is one of the answers.
    pub fn can_win(&self) -> bool {
        self.branches.iter().map(|(_, next)| next.answers).sum::<usize>() < self.answers
    }

    fn tally(&self, position: &Position<P>) -> Tally {
        let mut tally = Tally::default();
        for guesses in position.answers.iter().filter_map(|&answer| self.play(answer)) {
            tally.games.resize(tally.games.len().max(guesses), 0);
            tally.games[guesses - 1] += 1;
            tally.lost += usize::from(guesses > position.tries);
        }
        tally
    }
}

impl<P: Riddle> Position<P> {
    /// Searches for the best strategy from here, with no stored book. `first` fixes its first
    /// guess. The result is the same on any number of threads.
    pub fn search(&self, first: Option<P::Guess>, breadth: Breadth, report: Report) -> Found<P> {
        let (table, first) = self.table(&self.guesses, first);
        let search = Search::new(self, &table, breadth, None);
        let answers = self.numbers();
        let root = self.root(&answers);
        let share = Share::all(report);
        match first {
            Some(guess) => drop(search.weigh(&root, guess, UNBOUNDED, share)),
            None => drop(search.solve(&root, UNBOUNDED, share)),
        }
        let proved = search.is_proved();
        let strategy = search.strategy(&root, first);
        Found { tally: strategy.tally(self), strategy, proved }
    }

    /// A table of the answers against these guesses and `extra`, with the number of `extra` in it.
    pub(super) fn table(
        &self,
        guesses: &[P::Guess],
        extra: Option<P::Guess>,
    ) -> (Table<P>, Option<Guess>) {
        let missing = extra.filter(|extra| !guesses.contains(extra));
        let guesses = [guesses, missing.as_slice()].concat();
        let table = Table::new(&self.answers, &guesses, self.riddle.shape());
        let number = table.guesses().iter().position(|&guess| Some(guess) == extra);
        (table, number.map(|number| number as Guess))
    }

    pub(super) fn numbers(&self) -> Vec<Answer> {
        (0..=Answer::MAX).take(self.answers.len()).collect()
    }

    pub(super) fn root<'a>(&self, answers: &'a [Answer]) -> Node<'a, P> {
        Node { answers, context: self.context, tries: self.tries }
    }
}

impl<P: Riddle> Search<'_, P> {
    /// Reads the strategy off what the search has solved, solving again whatever it has forgotten.
    fn strategy(&self, node: &Node<P>, first: Option<Guess>) -> Strategy<P> {
        let solved = || Some(self.solve(node, UNBOUNDED, Share::none())?.guess);
        let number = first.or_else(solved).unwrap_or(node.answers[0].into());
        let guess = self.table.guesses()[number as usize];
        let (sorted, sizes) = self.table.sort(node.answers, number);
        let branch = |part| {
            let mut child = self.child(node, number, part);
            // Games that are lost are played out all the same, an answer a guess.
            child.tries = child.tries.max(1);
            let clue = P::clue(guess, self.table.guesses()[usize::from(part[0])]);
            (clue, self.strategy(&child, None))
        };
        let branches = parts(&sorted, &sizes, number).map(branch).collect();
        Strategy { guess, answers: node.answers.len(), branches }
    }
}
