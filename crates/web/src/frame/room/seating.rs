//! The page's own board, which is the program and the style of whichever game is being played.

use crate::browser::{self, clock, message};
use crate::frame::own_settings;
use crate::frame::together::messages::{MoveMade, Played, Seating, ToBoard, ToRivals};
use crate::frame::together::styles;
use crate::prelude::*;
use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{Ending, Frame, MatchKind, Phase, Playing, Request, Standing};
use oraksil_rules::GameId;

use super::known::Room;

#[derive(Clone, Copy)]
pub struct Board {
    room: Room,
    /// Whose program has a board on the page.
    shown: Signal<Option<GameId>>,
    /// The game's settings are open, which need its style.
    is_being_set: Signal<bool>,
    /// A worker's rooms have no code to tell them apart.
    salt: &'static str,
}

impl Board {
    pub fn new(room: Room) -> Self {
        let salt = room.code.unwrap_or_else(|| clock::random_seed().as_str().to_owned().leak());
        let board =
            Self { room, shown: create_signal(None), is_being_set: create_signal(false), salt };
        let game = ui::select(move || room.game());
        let worn = ui::select(move || {
            (!room.shows_the_hall() || board.is_being_set.get()).then(|| game.get())
        });
        ui::effect(move || styles::dress(worn.get()));
        ui::effect(move || {
            styles::fetch(game.get());
            ToBoard::Prepare.send(game.get());
        });
        let is_own_turn = ui::select(move || board.is_own_turn());
        ui::effect(move || board.tell(&ToBoard::Turn(is_own_turn.get())));
        ui::effect(move || {
            let roster = room.roster.get_clone();
            let away = roster.members.iter().filter(|own| own.away).map(|own| own.who.seat);
            untrack(|| board.tell_rivals(&ToRivals::Away(away.collect())));
        });
        message::listen(move |MoveMade { n, made }| {
            let number = room.of_match(|playing| Some(playing.number));
            room.line.send(&Request::Move { n, made, number });
        });
        board
    }

    /// In a duel one may type while the other thinks.
    fn is_own_turn(self) -> bool {
        self.room.kind() != Some(MatchKind::Turns)
            || self.room.whose_turn() == Some(self.room.you.get())
    }

    pub fn settings(self) -> View {
        let place = own_settings::place(self.room.game());
        self.is_being_set.set(place.is_some());
        on_cleanup(move || self.is_being_set.set(false));
        place.into()
    }

    pub fn is_shown(self) -> bool {
        self.shown.get().is_some()
    }

    pub fn tell(self, told: &ToBoard) {
        self.shown.get_untracked().inspect(|&game| told.send(game));
    }

    fn tell_rivals(self, told: &ToRivals) {
        if self.room.plan().kind == MatchKind::Versus {
            told.send(self.room.game());
        }
    }

    /// After the room has taken the frame.
    pub fn take(self, frame: Frame) {
        match frame {
            // How it ended comes with the next frame.
            Frame::Room(view) if view.phase == Phase::Over => self.show_rivals(None),
            Frame::Room(view) => {
                self.seat();
                self.show_rivals(view.playing);
            }
            Frame::Over(ending) => {
                file(self.room, &ending);
                self.seat();
            }
            Frame::Progress(course) => {
                let inputs = course.seats.into_iter().filter_map(|own| Some((own.seat, own.game?)));
                self.tell_rivals(&ToRivals::Inputs(inputs.collect()));
            }
            Frame::Orders(orders) => self.tell(&ToBoard::Orders(orders)),
            Frame::View(own) => self.tell(&ToBoard::View(own)),
            Frame::Answer(answer) => self.tell(&ToBoard::Answer(answer)),
            _ => {}
        }
    }

    fn show_rivals(self, playing: Option<Playing>) {
        let seats = playing.map(|playing| {
            playing.seats.into_iter().zip(playing.course.seats.into_iter().map(|own| own.game))
        });
        let seats = seats.map(Iterator::collect).unwrap_or_default();
        self.tell_rivals(&ToRivals::Seats(self.room.you.get(), seats));
    }

    /// Shows the board as the room last told it.
    pub fn seat(self) {
        let (room, game) = (self.room, self.room.game());
        let seating = room.of_match(|playing| {
            Some(Seating {
                game: game.name().into(),
                query: playing.plan.challenge.variant().ok()?.query(),
                id: format!("{}.{}.{}", self.salt, playing.number, room.you.get()),
                phase: room.phase.get(),
                own: playing.own.clone()?,
                is_own_turn: self.is_own_turn(),
                can_pause: room.code.is_none() && playing.plan.kind == MatchKind::Versus,
                has_won: room.own_standing().is_none_or(|own| own.outcome == Outcome::Won),
            })
        });
        match seating {
            Some(seating) => {
                self.shown.set(Some(game));
                self.tell(&ToBoard::Seat(Box::new(seating)));
            }
            None => self.clear(),
        }
    }

    pub fn clear(self) {
        self.tell(&ToBoard::Clear);
        self.shown.set(None);
        for mark in ["data-game", "data-mode", "data-phase"] {
            browser::set_attribute(&browser::main(), mark, None);
        }
    }
}

/// Has the game's program keep the match on this device.
fn file(room: Room, ending: &Ending) {
    let (Some(link), Some(own)) = (ending.replay.clone(), room.own_standing()) else { return };
    let Standing { who, rank, outcome, score, millis, counts, .. } = own;
    let (game, seat) = (room.game().name().into(), who.seat);
    let is_rank_shared = ending.standings.iter().filter(|other| other.rank == rank).count() > 1;
    ToBoard::File(Played {
        game,
        link,
        seat,
        rank,
        is_rank_shared,
        outcome,
        score,
        millis,
        counts,
    })
    .send(room.game());
}
