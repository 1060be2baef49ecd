//! What a game says of a player's progress: the name of its figure, and what to practise.

use oraksil_coach::skill::Flaw;

use crate::text::Text;

pub struct Course {
    /// The name of the figure that [`Skill`](oraksil_coach::skill::Skill) holds for this game.
    pub figure: Text,
    /// What comes before the number.
    pub lead: Text,
    /// What follows the number.
    pub unit: Text,
    /// The figure's highest value, if it has one.
    pub most: Option<u32>,
    pub about: Text,
    pub remedies: &'static [Remedy],
    /// The query of a variant for someone who shows no flaw.
    pub next_step: &'static str,
}

/// Its texts go into "Watch out for {slip}. … {advice}.", and in Korean into
/// "… {slip} 것이 가장 아쉬웠어요. {advice}."
pub struct Remedy {
    pub flaw: Flaw,
    pub slip: Text,
    pub advice: Text,
    /// The query of the variant in which to practise.
    pub drill: &'static str,
}

/// The name and the meaning of the figure that baseball and word share.
pub const SKILL: Text = Text::new("실력 점수", "Skill");
pub const SKILL_ABOUT: Text = Text::new(
    "운은 빼고, 고른 수가 코치의 수에 얼마나 가까웠는지를 100점 만점으로 매겨요.",
    "How near your guesses were to the coach's, out of 100, with luck left out.",
);
pub const AGAINST_A_CLUE: Text =
    Text::new("앞의 단서와 어긋나는 수를 낸", "a guess against an earlier clue");
pub const WEAK_GUESS: Text =
    Text::new("후보를 잘 줄이지 못하는 수를 낸", "a guess that ruled out too little");
pub const ONE_BY_ONE: Text = Text::new("후보를 하나씩 찍어 본", "trying the answers one by one");
