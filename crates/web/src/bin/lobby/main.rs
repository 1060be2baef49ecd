//! What the lobby's HTML cannot say by itself.

use oraksil_web::browser;
use oraksil_web::cabinet::site;
use oraksil_web::prelude::*;
use oraksil_web::settings;
use oraksil_web::text::Lang;
use oraksil_web::ui::icon;

fn tools() -> View {
    let other = || if settings::lang() == Lang::Ko { Lang::En } else { Lang::Ko };
    let language = ui::button("button", ui::live(move || site::LANGUAGE.of(other()).into()))
        .live_attr("lang", move || Some(other().code().into()))
        .attr("data-action", "language")
        .on_click(move || settings::set_lang(other()));
    let settings = ui::icon_button("button square", icon::SETTINGS, site::SETTINGS)
        .attr("data-action", "settings")
        .on_click(|| ui::preferences::open(View::new));
    (language, settings).into()
}

fn main() {
    browser::start(|| browser::mount("nav .tools", tools()));
}
