//! The faces of a board. No two share a colour, a shape or a name.

use oraksil_rules::pairs::{self, OpenCard};

use crate::prelude::*;

pub struct Face {
    pub name: Text,
    pub colour: &'static str,
    pub drawing: Drawing,
}

#[derive(Clone, Copy)]
pub enum Drawing {
    /// A path on a grid of 24.
    Shape(&'static str),
    /// A letter of the font of pictures.
    Animal(&'static str),
}

impl Face {
    const fn new(name: Text, colour: &'static str, shape: &'static str) -> Self {
        Self { name, colour, drawing: Drawing::Shape(shape) }
    }

    const fn animal(name: Text, colour: &'static str, letter: &'static str) -> Self {
        Self { name, colour, drawing: Drawing::Animal(letter) }
    }

    pub fn of(face: u8) -> &'static Self {
        match face.checked_sub(pairs::FACES) {
            Some(animal) => &ANIMALS[usize::from(animal)],
            None => &FACES[usize::from(face)],
        }
    }

    pub fn picture(&self) -> View {
        let drawn: View = match self.drawing {
            Drawing::Shape(shape) => {
                let svg = html::svg().attr("viewBox", "0 0 24 24").attr("aria-hidden", "true");
                svg.children(html::path().attr("d", shape)).into()
            }
            Drawing::Animal(letter) => {
                html::i().attr("aria-hidden", "true").children(letter).into()
            }
        };
        ui::span("face", drawn).var("--colour", self.colour).into()
    }
}

/// What a card is called aloud: its text, or else its picture. Tracked.
pub fn name(card: &OpenCard) -> String {
    card.text.clone().unwrap_or_else(|| Face::of(card.face).name.into())
}

/// The first six colours are the classic rules'.
const FACES: [Face; pairs::FACES as usize] = [
    Face::new(
        Text::new("별", "Star"),
        "#ffc312",
        "M12 2.5l2.9 6.2 6.8.8-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.8z",
    ),
    Face::new(
        Text::new("나뭇잎", "Leaf"),
        "#c4e538",
        "M5 19C2 9 9 3.5 21 3c0 12-6 19-16 16zM2.5 21.5L15 9",
    ),
    Face::new(
        Text::new("동그라미", "Circle"),
        "#12cbc4",
        "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0z",
    ),
    Face::new(
        Text::new("하트", "Heart"),
        "#ed4c67",
        "M12 21C6 16.5 2.5 13 2.5 8.8A5 5 0 0 1 12 6.6a5 5 0 0 1 9.5 2.2C21.5 13 18 16.5 12 21z",
    ),
    Face::new(
        Text::new("꽃", "Flower"),
        "#fda7df",
        "M8.7 8a3.6 3.6 0 1 1 6.6 0 3.6 3.6 0 1 1 2 6.2A3.6 3.6 0 1 1 12 18.1a3.6 3.6 0 1 1-5.3-3.9A3.6 3.6 0 1 1 8.7 8z\
         M9.5 12.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z",
    ),
    Face::new(Text::new("마름모", "Diamond"), "#833471", "M12 2l8.5 10L12 22 3.5 12z"),
    Face::new(
        Text::new("달", "Moon"),
        "#27348b",
        "M11 2.5A9.5 9.5 0 1 0 21.2 14.5 8 8 0 0 1 11 2.5z",
    ),
    Face::new(
        Text::new("번개", "Lightning"),
        "#f7791f",
        "M14.5 1.5L4.5 14H11l-1.5 8.5 10-12.5H13z",
    ),
    Face::new(
        Text::new("물방울", "Drop"),
        "#2f80ed",
        "M12 2c4 5 7 8.5 7 13a7 7 0 0 1-14 0c0-4.5 3-8 7-13z",
    ),
    Face::new(
        Text::new("나무", "Tree"),
        "#168a45",
        "M12 1.5l6 8.5h-2.5l5.5 8h-7v4h-4v-4H3l5.5-8H6z",
    ),
    Face::new(
        Text::new("구름", "Cloud"),
        "#9ad8ff",
        "M6.5 18.5a4.3 4.3 0 0 1-.5-8.6 5.7 5.7 0 0 1 11.2.6 4 4 0 1 1 .8 8z",
    ),
    Face::new(
        Text::new("왕관", "Crown"),
        "#9b7bf0",
        "M4 20L2 7l5.5 4.5L12 4l4.5 7.5L22 7l-2 13zM3.5 16.5h17",
    ),
    Face::new(Text::new("집", "House"), "#96592f", "M12 2.5L22 12h-3v9h-4.7v-6H9.7v6H5v-9H2z"),
    Face::new(
        Text::new("물고기", "Fish"),
        "#0a6470",
        "M1.5 12c4-7.5 11-7.5 15.5-1.8L22 6.5v11l-5-3.7C12.5 19.5 5.5 19.5 1.5 12z\
         M6 11a.5.5 0 1 0 0-.1M10 9q1.5 3 0 6",
    ),
    Face::new(
        Text::new("음표", "Note"),
        "#45414f",
        "M7.5 5L21 2v14.5a3.5 3.5 0 1 1-2.5-3.4V7.3L10 9.2V19a3.5 3.5 0 1 1-2.5-3.4z",
    ),
    Face::new(
        Text::new("고양이", "Cat"),
        "#e6c79c",
        "M3.5 3L9 6.5h6L20.5 3l.5 10.5c0 10-18 10-18 0z\
         M8.3 12v1.5M15.7 12v1.5M9.5 16.5q1.5 1 2.5-.7 1 1.7 2.5.7",
    ),
    Face::new(
        Text::new("우산", "Umbrella"),
        "#9aa3b2",
        "M2 13a10 10 0 0 1 20 0q-3.3-2.5-6.7 0-3.3-2.5-6.6 0Q5.3 10.5 2 13z\
         M10.8 12v7a.8.8 0 0 1-1.6 0H6.8a3.2 3.2 0 0 0 6.4 0v-7",
    ),
    Face::new(
        Text::new("유령", "Ghost"),
        "#a3101f",
        "M4 21.5V10.5a8 8 0 0 1 16 0v11l-4-3-4 3-4-3zM9.3 9.5v2.5M14.7 9.5v2.5",
    ),
];

const ANIMALS: [Face; pairs::ANIMALS as usize] = [
    Face::animal(Text::new("강아지", "Dog"), "#bfe3ff", "🐶"),
    Face::animal(Text::new("고양이", "Cat"), "#d9ccff", "🐱"),
    Face::animal(Text::new("토끼", "Rabbit"), "#ffe1ea", "🐰"),
    Face::animal(Text::new("호랑이", "Tiger"), "#c8f0c0", "🐯"),
    Face::animal(Text::new("코끼리", "Elephant"), "#fff0a8", "🐘"),
    Face::animal(Text::new("원숭이", "Monkey"), "#b8f0e6", "🐵"),
    Face::animal(Text::new("돼지", "Pig"), "#e6f7b0", "🐷"),
    Face::animal(Text::new("개구리", "Frog"), "#ffd9b8", "🐸"),
    Face::animal(Text::new("거북", "Turtle"), "#f7d4f5", "🐢"),
    Face::animal(Text::new("고래", "Whale"), "#fffaf0", "🐳"),
    Face::animal(Text::new("펭귄", "Penguin"), "#9fdcf0", "🐧"),
    Face::animal(Text::new("달팽이", "Snail"), "#d6def7", "🐌"),
];

/// Where a card lies, from its place in reading order: `2행 3열`, `row 2, column 3`.
pub fn place(place: u8, columns: usize) -> String {
    let (row, column) = (usize::from(place) / columns + 1, usize::from(place) % columns + 1);
    tr!("{row}행 {column}열", "row {row}, column {column}")
}
