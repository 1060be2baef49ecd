//! A game's third program: its board in a room, where a move is answered later, and in a match's
//! replay. The room's own program holds the socket, and the two talk in [`messages`].

pub mod creature;
mod filing;
mod followed;
mod kept;
pub mod messages;
mod rivals;
mod seat;
pub mod sketch;
pub mod styles;
mod timeline;
mod way;

use oraksil_room::RoomGame;

pub use followed::Followed;
pub use kept::Kept;
use messages::ToBoard;
pub use rivals::{Replayed, Rivals};
use seat::Seat;
use way::Way;

use super::screen::Screen;
use crate::browser::{self, message};
use crate::ui::{self, sound};

/// The whole of that program's `main`.
pub fn open<S: Screen<Game: RoomGame>, W: Way<S::Game>>() {
    open_with::<S, W>(None);
}

/// The same for a game that has versus.
pub fn open_with<S: Screen<Game: RoomGame>, W: Way<S::Game>>(rivals: Option<Rivals<S::Game>>) {
    ui::start(|| {
        sound::wake_on_gestures();
        let replay = rivals.inspect(|rivals| (rivals.attend)()).map(|rivals| rivals.replay);
        let seat = Seat::<S, W>::new();
        message::listen(move |told| match told {
            ToBoard::File(played) if played.game == S::CABINET.game.name() => filing::file(played),
            ToBoard::Prepare | ToBoard::File(_) => {}
            ToBoard::Seat(seating) if seating.game == S::CABINET.game.name() => seat.sit(*seating),
            ToBoard::Seat(_) | ToBoard::Clear => seat.rise(),
            ToBoard::View(own) => seat.take_view(&own),
            ToBoard::Answer(answer) => seat.take_answer(answer),
            ToBoard::Orders(orders) => seat.take_orders(&orders),
            ToBoard::Turn(is_own) => seat.take_turn(is_own),
            ToBoard::Help => seat.help(),
            ToBoard::Replay => browser::spawn(timeline::open::<S>(replay)),
        });
    });
}
