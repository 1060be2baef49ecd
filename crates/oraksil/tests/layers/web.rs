use oraksil_rules::GameId;

use crate::modules::Modules;

/// From the bottom. The prelude holds only what is in `text` and `ui`.
const LAYERS: &[&[&str]] = &[
    &["browser", "text"],
    &["cabinet", "school"],
    &["ui"],
    &["online", "records"],
    &["frame"],
    &["coach"],
    &["games"],
    &["bin", "pages"],
];

fn is_of(module: &str, folder: &str) -> bool {
    module.split("::").take(folder.split("::").count()).eq(folder.split("::"))
}

#[test]
fn the_pages_modules_use_only_lower_ones() {
    let web = Modules::of("web");
    let mut faults = web.against(LAYERS);
    // The root has the prelude and the macros, and in a program it is that program's own.
    faults.retain(|fault| !fault.ends_with("uses crate::"));
    assert_eq!(faults, [""; 0]);
    let preluded = web.holding("crate::prelude");
    let is_below_it = |module: &&&str| LAYERS[..2].concat().iter().any(|low| is_of(module, low));
    assert!(!preluded.is_empty());
    assert_eq!(preluded.iter().find(is_below_it), None);
}

#[test]
fn only_its_own_folder_and_the_list_name_a_game() {
    let web = Modules::of("web");
    for game in GameId::ALL {
        let name = game.name();
        let ways = [format!("::{name}::"), format!("GameId::{game:?}"), format!("\"{name}/")];
        let naming: Vec<_> = ways.iter().flat_map(|way| web.holding(way)).collect();
        let is_stranger = |module: &&&str| {
            !is_of(module, &format!("games::{name}"))
                && !module.split("::").any(|part| part == "tests")
        };
        assert!(!naming.is_empty());
        assert_eq!(naming.iter().find(is_stranger), None, "it names {name}");
    }
}
