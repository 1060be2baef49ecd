//! The Korean particle that suits a word, a letter or a number.

/// The forms after a consonant and after a vowel.
#[derive(Clone, Copy)]
pub struct Particle(&'static str, &'static str);

pub const TOPIC: Particle = Particle("은", "는");
pub const SUBJECT: Particle = Particle("이", "가");
pub const OBJECT: Particle = Particle("을", "를");
pub const AND: Particle = Particle("과", "와");
pub const IS: Particle = Particle("이에요", "예요");
pub const HAD_IT_BEEN: Particle = Particle("이었다면", "였다면");

impl Particle {
    /// `None` after an English word, whose spelling does not tell how it is read.
    pub fn after(self, word: &str) -> Option<&'static str> {
        let is_closed = match word.chars().last()? {
            last @ '가'..='힣' => !(u32::from(last) - u32::from('가')).is_multiple_of(28),
            'ㄱ'..='ㅎ' => true,
            'ㅏ'..='ㅣ' => false,
            last @ '0'..='9' => !"2459".contains(last),
            last @ 'A'..='Z' if word.len() == 1 => "LMNR".contains(last),
            _ => return None,
        };
        Some(if is_closed { self.0 } else { self.1 })
    }

    /// With a letter, or with digits, before it.
    pub fn on(self, symbols: &str) -> String {
        format!("{symbols}{}", self.after(symbols).unwrap_or(self.1))
    }

    /// With a guess before it. A word is quoted, or it would read as part of the sentence.
    pub fn on_guess(self, guess: &str) -> String {
        match self.after(guess) {
            Some(particle) => format!("{}{particle}", quoted(guess)),
            None => format!("{} 쪽{}", quoted(guess), self.0),
        }
    }
}

pub fn quoted(guess: &str) -> String {
    match guess.starts_with(|first: char| first.is_ascii_digit()) {
        true => guess.into(),
        false => format!("‘{guess}’"),
    }
}

#[test]
fn a_particle_follows_how_the_end_is_read() {
    let letters = ["ㄱ", "ㅏ", "L", "R", "S", "1, 2", "0"].map(|own| SUBJECT.on(own));
    assert_eq!(letters, ["ㄱ이", "ㅏ가", "L이", "R이", "S가", "1, 2가", "0이"]);
    let guesses = ["태양", "고구마", "1290", "1234", "CRANE"].map(|own| TOPIC.on_guess(own));
    assert_eq!(guesses, ["‘태양’은", "‘고구마’는", "1290은", "1234는", "‘CRANE’ 쪽은"]);
}
