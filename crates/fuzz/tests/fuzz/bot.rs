//! What a frontend tells `oraksil bot`.

use oraksil_bots::bot::Bot;
use oraksil_bots::messages::{FromBot, ToBot};
use oraksil_coach::blocks::versus::Judge;
use serde_json::json;

use crate::fuzzer::Target;
use crate::samples;

#[test]
fn messages_of_a_frontend() {
    let game = |height: usize| {
        let cell = |x: usize, y: usize| (x % 9 != y % 2 && y < height).then_some("G");
        let board: Vec<Vec<_>> =
            (0..height).map(|y| (0..10).map(|x| cell(x, y)).collect()).collect();
        let start = json!({ "type": "start", "hold": "I", "queue": ["O", "T"], "combo": 4294967295u32, "back_to_back": true, "board": board });
        let location =
            json!({ "type": "O", "orientation": "south", "x": 5, "y": (height + 1) % 39 });
        let play = json!({ "type": "play", "move": { "location": location, "spin": "full" } });
        let piece = json!({ "type": "new_piece", "piece": "S" });
        if height < 38 { format!("{start}\n{play}\n{piece}") } else { start.to_string() }
    };
    let samples = samples::bytes([0, 3, 19, 37, 40].map(game));
    Target { samples, words: "null¦\"G\"¦-1¦39¦127¦I¦T¦east", cases: 600 }.fuzz(|bytes| {
        let mut bot = Bot::new(Judge::default());
        bytes.split(|&byte| byte == b'\n').fold(true, |all, line| {
            let heard = serde_json::from_slice(line).is_ok_and(|message| bot.hear(message).is_ok());
            bot.think();
            let Ok(Some(FromBot::Suggestion { moves })) = bot.hear(ToBot::Suggest) else {
                panic!()
            };
            assert!(moves.iter().all(|own| own.placement().is_some()));
            all && heard
        })
    });
}
