//! The club page: making and joining clubs, a club's rounds and members, and its projector view.

mod club;
mod feed;
mod home;
mod invitation;
mod joining;
mod members;
mod model;
mod new_round;
mod projector;
mod room;
mod rounds;

use oraksil_web::browser::{self, address, window};
use oraksil_web::online::api::{Backoff, Caller, Result, Server};
use oraksil_web::online::{account, form, ranked, roster};
use oraksil_web::prelude::*;
use oraksil_web::text::site;
use web_sys::Event;

use club::Club;

/// What the address asks for. Codes travel in the fragment, which reaches no proxy's log.
async fn open() -> Result<View> {
    let server: Server = Caller::default().get("server").await?;
    let fragment = address::fragment();
    if let Some(code) = fragment.strip_prefix("#join=") {
        return joining::by_invitation(code.into()).await;
    }
    if let Some(code) = fragment.strip_prefix("#player=") {
        return Ok(joining::by_transfer(code.into()));
    }
    if fragment == "#class" && server.class && address::is_loopback() {
        return home::open_class().await.map(|()| View::new());
    }
    let Some(id) = address::param("id") else { return home::view(server).await };
    let club = Club::open(&id, server).await?;
    Ok(match address::param("view").as_deref() {
        Some("projector") => projector::view(club),
        _ => room::view(club),
    })
}

fn way_on() -> View {
    ui::link("button", || "club/".into(), site::CLUB).into()
}

/// A page that opened while its server was away comes up by itself.
async fn open_patiently() {
    let mut backoff = Backoff::default();
    let mut told = None;
    loop {
        let problem = match open().await {
            Ok(view) => return browser::mount("main .content", view),
            Err(problem) => problem,
        };
        if told.replace(problem.code) != Some(problem.code) {
            form::notice(problem.clone(), way_on());
        }
        if !problem.may_pass() {
            return;
        }
        backoff.wait(&problem).await;
    }
}

fn main() {
    ui::start(|| {
        account::mount_tools();
        ranked::send_waiting();
        browser::listen(&window(), "hashchange", |_: Event| address::reload());
        let player = roster::current().map(|player| player.token);
        let follow_player = move || {
            if roster::current().map(|player| player.token) != player {
                address::reload();
            }
        };
        roster::on_change_elsewhere(follow_player.clone());
        browser::listen(&window(), "pageshow", move |_: Event| follow_player());
        browser::spawn(open_patiently());
    });
}
