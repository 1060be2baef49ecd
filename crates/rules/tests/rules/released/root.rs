use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use oraksil_rules::{
    Choices, Date, Event, Game, GameId, MAX_MILLIS, Measure, Millis, Mode, Phase, Playback,
    PlaybackError, Refused, Replay, Rng, Rulebook, Run, Seed, Setting, Setup, SetupError, Summary,
    Values, Variant, baseball, link,
};

use super::checks::is;

fn use_the_free_items() {
    const _: Millis = MAX_MILLIS;
    fn alias_millis(it: Millis) -> u32 {
        it
    }
}

fn use_choices() {
    implements!(Choices: Clone + Debug + Default + Eq + Send + Sync);
    let _: fn(&Choices, &Setting) -> u32 = Choices::get;
    let _: fn(&mut Choices, &'static Setting, u32) -> Result<(), SetupError> = Choices::set;
}

fn use_date() {
    implements!(Date: Copy + Debug + Display + Hash + Ord + Send + Sync);
    implements!(Seed: From<Date>);
    let _: Date = Date::FIRST;
    let _: fn(u32, u32, u32) -> Option<Date> = Date::new;
    let _: fn(&str) -> Option<Date> = Date::parse;
    let _: fn(Date) -> u32 = Date::year;
    let _: fn(Date) -> u32 = Date::month;
    let _: fn(Date) -> u32 = Date::day;
    let _: fn(Date) -> u32 = Date::days_in_month;
    let _: fn(Date) -> u32 = Date::number;
    let _: fn(Date) -> u32 = Date::weekday;
    let _: fn(Date, i32) -> Option<Date> = Date::month_start;
}

fn use_event() {
    implements!(Event: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Event| match it {
        Event::Pause | Event::Hint => {}
        Event::Input(a) => is::<u64>(a),
    };
}

fn use_game_id() {
    implements!(GameId: Copy + Debug + Hash + Ord + Send + Sync);
    numbered!(GameId: Baseball = 0, Pairs = 1, Sequence = 2, Word = 3, Blocks = 4);
    let _: &[GameId] = GameId::ALL;
    const fn call_name(it: GameId) -> &'static str {
        GameId::name(it)
    }
    const fn call_rulebook(it: GameId) -> &'static Rulebook {
        GameId::rulebook(it)
    }
    let _: fn(&str) -> Option<GameId> = GameId::from_name;
    let _: fn(GameId) -> bool = GameId::is_puzzle;
}

fn use_measure() {
    implements!(Measure: Copy + Debug + Eq + Send + Sync);
    numbered!(Measure: Tries = 0, Millis = 1, Points = 2, Stages = 3);
    let _: fn(Measure, u32, u32) -> (u32, u32) = Measure::rank;
}

fn use_mode() {
    implements!(Mode: Debug + Eq + Send + Sync);
    let _ = |Mode { tag, name, options, measure, pause_forfeits, content }: Mode| {
        let _: u8 = tag;
        let _: &'static str = name;
        let _: &'static [Setting] = options;
        let _: Option<Measure> = measure;
        let _: bool = pause_forfeits;
        let _: Option<char> = content;
    };
    const fn call_new(tag: u8, name: &'static str, measure: Option<Measure>) -> Mode {
        Mode::new(tag, name, measure)
    }
    const fn call_with_options(it: Mode, options: &'static [Setting]) -> Mode {
        Mode::with_options(it, options)
    }
    const fn call_with_content(it: Mode, prefix: char) -> Mode {
        Mode::with_content(it, prefix)
    }
    const fn call_forfeited_by_pause(it: Mode) -> Mode {
        Mode::forfeited_by_pause(it)
    }
    let _: fn(&Mode) -> bool = Mode::is_daily;
}

fn use_phase() {
    implements!(Phase: Copy + Debug + Eq + Send + Sync);
    numbered!(Phase: Watch = 0, Play = 1, Won = 2, Lost = 3);
    let _: fn(Phase) -> bool = Phase::is_over;
}

fn use_playback<G: Game>() {
    implements!(Playback<baseball::Baseball>: Clone + Debug + Send + Sync);
    let _: fn(Replay, &[u8]) -> Result<Playback<G>, PlaybackError> = <Playback<G>>::new;
    let _: fn(&Replay, &[u8]) -> Result<G, PlaybackError> = <Playback<G>>::outcome;
    let _: fn(&Replay, &[u8], &mut dyn FnMut(&G, Millis, G::Input)) -> Result<G, PlaybackError> =
        <Playback<G>>::walk;
    let _: fn(&Playback<G>) -> &Replay = <Playback<G>>::replay;
    let _: fn(&Playback<G>) -> &G = <Playback<G>>::game;
    let _: fn(&Playback<G>) -> Millis = <Playback<G>>::now;
    let _: fn(&mut Playback<G>, Millis) = <Playback<G>>::seek;
    let _: fn(&Playback<G>) -> Millis = <Playback<G>>::next_change;
}

fn use_playback_error() {
    implements!(PlaybackError: Copy + Eq + Error + From<SetupError> + Send + Sync);
    let _ = |it: PlaybackError| match it {
        PlaybackError::OtherGame => {}
        PlaybackError::Setup(a) => is::<SetupError>(a),
        PlaybackError::UnknownInput(a) => is::<Millis>(a),
        PlaybackError::Refused(a) => is::<Millis>(a),
        PlaybackError::PastTheEnd(a) => is::<Millis>(a),
    };
}

fn use_refused<R>() {
    implements!(Refused<u8>: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Refused<R>| match it {
        Refused::Over => {}
        Refused::Rule(a) => is::<R>(a),
    };
}

fn use_replay() {
    implements!(Replay: Clone + Debug + Eq + Send + Sync);
    let _ = |Replay { setup, .. }: Replay| {
        let _: Setup = setup;
    };
    let _: fn(&Replay, &[u8]) -> Result<Summary, PlaybackError> = Replay::verify;
    let _: fn(&Replay) -> &[(Millis, Event)] = Replay::events;
    let _: fn(&Replay) -> Millis = Replay::end;
    let _: fn(&Replay, Event) -> bool = Replay::has;
    let _: fn(&Replay) -> String = Replay::to_fragment;
    let _: fn(&str) -> Result<Replay, link::LinkError> = Replay::from_link;
    let _: fn(&Replay) -> Vec<u8> = Replay::to_bytes;
    let _: fn(&[u8]) -> Result<Replay, link::LinkError> = Replay::from_bytes;
}

fn use_rng() {
    implements!(Rng: Clone + Debug + Eq + Send + Sync);
    let _: fn(&str, &str) -> Rng = Rng::new;
    let _: fn(&mut Rng, u32) -> u32 = Rng::below;
    fn call_shuffle<T>(it: &mut Rng, items: &mut [T]) {
        Rng::shuffle(it, items)
    }
}

fn use_rulebook() {
    implements!(Rulebook: Debug + Eq + Send + Sync);
    let _ = |Rulebook { game, version, modes, preferences }: Rulebook| {
        let _: GameId = game;
        let _: u8 = version;
        let _: &'static [Mode] = modes;
        let _: &'static [Setting] = preferences;
    };
    let _: fn(&Rulebook, &str) -> Option<&'static Mode> = Rulebook::mode;
}

fn use_run<G: Game>() {
    implements!(Run<baseball::Baseball>: Clone + Debug + PartialEq + Send + Sync);
    let _: fn(Setup, &[u8]) -> Result<Run<G>, SetupError> = <Run<G>>::new;
    let _: fn(Replay, &[u8]) -> Result<Run<G>, PlaybackError> = <Run<G>>::resume;
    let _: fn(&Run<G>) -> &G = <Run<G>>::game;
    let _: fn(&Run<G>) -> &Replay = <Run<G>>::replay;
    let _: fn(&Run<G>) -> Millis = <Run<G>>::now;
    let _: fn(&Run<G>) -> Summary = <Run<G>>::summary;
    let _: fn(&Run<G>) -> Option<Millis> = <Run<G>>::deadline;
    let _: fn(&mut Run<G>, Millis) = <Run<G>>::advance;
    let _: fn(&mut Run<G>, Millis, G::Input) -> Result<(), Refused<G::Refusal>> = <Run<G>>::input;
    let _: fn(&mut Run<G>, Millis) -> Result<(), Refused<G::Refusal>> = <Run<G>>::pause;
    let _: fn(&mut Run<G>, Millis) -> Result<(), Refused<G::Refusal>> = <Run<G>>::hint;
}

fn use_seed() {
    implements!(Seed: Clone + Debug + Eq + From<Date> + Send + Sync);
    let _: usize = Seed::MAX_CHARS;
    let _: fn(&str) -> Result<Seed, SetupError> = Seed::new;
    let _: fn(u64) -> Seed = Seed::from_bits;
    let _: fn(&Seed) -> &str = Seed::as_str;
}

fn use_setting() {
    implements!(Setting: Copy + Debug + Eq + Send + Sync);
    let _ = |Setting { tag, name, default, values, needs }: Setting| {
        let _: u8 = tag;
        let _: &'static str = name;
        let _: u32 = default;
        let _: Values = values;
        let _: Option<(&'static Setting, u32)> = needs;
    };
    const fn call_new(tag: u8, name: &'static str, default: u32, values: Values) -> Setting {
        Setting::new(tag, name, default, values)
    }
    const fn call_only_with(it: Setting, other: &'static Setting, value: u32) -> Setting {
        Setting::only_with(it, other, value)
    }
    let _: fn(&Setting) -> Vec<u32> = Setting::choices;
    let _: fn(&Setting, u32) -> bool = Setting::allows;
    let _: fn(&Setting, &str) -> Option<u32> = Setting::parse;
    let _: fn(&Setting, u32) -> String = Setting::spell;
    let _: fn(&Setting) -> String = Setting::spell_choices;
}

fn use_setup() {
    implements!(Setup: Clone + Debug + Eq + Send + Sync);
    let _ = |Setup { variant, seed, preferences }: Setup| {
        let _: Variant = variant;
        let _: Seed = seed;
        let _: Choices = preferences;
    };
    let _: fn(Variant, Seed) -> Result<Setup, SetupError> = Setup::new;
    let _: fn(&Setup) -> Option<Date> = Setup::date;
    let _: fn(&Setup, &str) -> Rng = Setup::rng;
}

fn use_setup_error() {
    implements!(SetupError: Copy + Eq + Error + Send + Sync);
    implements!(PlaybackError: From<SetupError>);
    let _ = |it: SetupError| match it {
        SetupError::UnknownMode
        | SetupError::UnknownSetting
        | SetupError::LongSeed
        | SetupError::NotADate
        | SetupError::BadContent
        | SetupError::BadDictionary => {}
        SetupError::BadValue(a) => is::<&'static Setting>(a),
    };
}

fn use_summary() {
    implements!(Summary: Copy + Debug + Eq + Send + Sync);
    let _ = |Summary { phase, score, millis, counts }: Summary| {
        let _: Phase = phase;
        let _: Option<u32> = score;
        let _: Millis = millis;
        let _: bool = counts;
    };
    fn call_of(replay: &Replay, game: &impl Game) -> Summary {
        Summary::of(replay, game)
    }
    let _: fn(&Summary) -> &'static str = Summary::outcome;
}

fn use_values() {
    implements!(Values: Copy + Debug + Eq + Send + Sync);
    let _ = |it: Values| match it {
        Values::Flag => {}
        Values::Range(a, b) => is::<(u32, u32)>((a, b)),
        Values::Among(a) => is::<&'static [u32]>(a),
        Values::Named(a) => is::<&'static [&'static str]>(a),
    };
}

fn use_variant() {
    implements!(Variant: Clone + Debug + Eq + Send + Sync);
    let _: fn(&Variant) -> Option<&'static str> = Variant::dictionary;
    let _: fn(GameId, &str) -> Result<Variant, SetupError> = Variant::new;
    let _: fn(GameId) -> Variant = Variant::usual;
    let _: fn(GameId, &dyn Fn(&str) -> Option<String>) -> Result<Variant, SetupError> =
        Variant::from_query;
    let _: fn(GameId, &str) -> Result<Variant, SetupError> = Variant::parse;
    let _: fn(Variant, &Setting, u32) -> Result<Variant, SetupError> = Variant::with;
    let _: fn(Variant, Vec<u8>) -> Result<Variant, SetupError> = Variant::with_content;
    let _: fn(&Variant) -> GameId = Variant::game;
    let _: fn(&Variant) -> &'static Mode = Variant::mode;
    let _: fn(&Variant, &Setting) -> u32 = Variant::get;
    let _: fn(&Variant, &Setting) -> bool = Variant::offers;
    let _: fn(&Variant) -> bool = Variant::is_practice;
    let _: fn(&Variant) -> &[u8] = Variant::content;
    let _: fn(&Variant) -> String = Variant::query;
    let _: fn(&Variant) -> String = Variant::key;
}
