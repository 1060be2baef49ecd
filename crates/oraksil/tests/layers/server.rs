use oraksil_rules::GameId;

use crate::modules::Modules;

/// From the bottom. A module may use those of earlier lines.
const LAYERS: &[&[&str]] = &[
    &["causes", "clock", "lan", "problem", "replay_link", "secret", "signal", "turns"],
    &["challenge", "name", "spreadsheet"],
    &["db"],
    &["tickets"],
    &["boards", "clubs"],
    &["lessons", "players", "results"],
    &["rooms"],
    &["admin", "http"],
];

#[test]
fn the_servers_modules_use_only_lower_ones() {
    assert_eq!(Modules::of("server").against(LAYERS), [""; 0]);
}

#[test]
fn no_files_of_the_server_form_a_cycle() {
    assert_eq!(Modules::of("server").in_cycles(), [""; 0]);
}

#[test]
fn transport_has_no_queries_and_subjects_have_no_transport() {
    let server = Modules::of("server");
    let is_transport = |module: &&str| module.starts_with("http");
    let (queries, transport) = (server.holding("sqlx::"), server.holding("axum::"));
    assert!(!queries.is_empty() && !queries.iter().any(is_transport), "{queries:?}");
    assert!(!transport.is_empty() && transport.iter().all(is_transport), "{transport:?}");
}

#[test]
fn neither_the_server_nor_the_protocol_names_a_game() {
    for modules in ["server", "protocol"].map(Modules::of) {
        for game in GameId::ALL {
            let name = game.name();
            let ways = [format!("{name}::"), format!("\"{name}\""), format!("GameId::{game:?}")];
            for way in ways.iter().map(String::as_str).chain([game.korean_name()]) {
                assert_eq!(modules.holding(way), [""; 0], "{way}");
            }
        }
    }
}
