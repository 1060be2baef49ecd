use oraksil_rules::blocks::{Blocks, Fumen, PRACTICE, Position};
use oraksil_rules::{GameId, Run, Seed, Setup, Variant};

use crate::fuzzer::Target;
use crate::samples::{self, column};

fn can_be_practised(position: &Position) {
    let variant = Variant::new(GameId::Blocks, PRACTICE.name).unwrap();
    let variant = variant.with_content(position.to_bytes()).unwrap();
    let setup = Setup::new(variant, Seed::from_bits(1)).unwrap();
    Run::<Blocks>::new(setup, &[]).unwrap().advance(10_000);
}

#[test]
fn positions() {
    let position = |fumen: &String| Position::from_fumen(fumen).unwrap().to_bytes();
    let samples = column("rules/blocks/fumen", 4).iter().map(position).collect();
    Target { samples, words: "\u{6}¦\u{7}¦\u{8}¦\u{11}", cases: 2000 }.fuzz(|bytes| {
        let Ok(position) = Position::from_bytes(bytes) else { return false };
        assert_eq!(position.to_bytes(), bytes);
        can_be_practised(&position);
        true
    });
}

#[test]
fn fumens() {
    let texts = [column("rules/blocks/fumen", 4), column("rules/blocks/fumen-pages", 1)].concat();
    let words = "vh¦vh/¦AgH¦AgW¦A8¦+¦/¦ ¦?¦%¦%2B¦&¦D115@¦v110@¦가";
    Target { samples: samples::bytes(texts), words, cases: 1000 }.fuzz(|bytes| {
        let Ok(fumen) = Fumen::read(&String::from_utf8_lossy(bytes)) else { return false };
        let last = &fumen.pages().last().unwrap().position;
        assert_eq!(Position::from_fumen(&last.to_fumen().unwrap()).as_ref(), Ok(last));
        can_be_practised(last);
        true
    });
}
