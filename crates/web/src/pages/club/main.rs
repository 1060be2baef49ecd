//! The club page: making and joining clubs, a club's rounds and members, its lessons, and its projector views.

mod club;
mod dailies;
mod downloads;
mod feed;
mod home;
mod invitation;
mod joining;
mod lessons;
mod members;
mod missed;
mod new_round;
mod newcomers;
mod passages;
mod projector;
mod report;
mod room;
mod round;
mod rounds;
mod settings;
mod shelf;
mod show;
mod teacher;
mod typing;
mod waiting;

use oraksil_protocol::{Code, Server};
use oraksil_web::browser::{self, address, window};
use oraksil_web::online::api::{Backoff, Caller, Result};
use oraksil_web::online::{account, form, ranked, recovery, roster};
use oraksil_web::prelude::*;
use web_sys::Event;

use club::{Club, way_on};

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
    let code = fragment.strip_prefix("#class=");
    if server.class && (code.is_some() || fragment == "#class" && address::is_loopback()) {
        return teacher::open_class(code).await.map(|()| View::new());
    }
    let Some(id) = address::param("id") else { return home::view(server).await };
    let club = match Club::open(&id, server).await {
        Err(problem) if problem.is(Code::NotFound) => return waiting::view(&id).await,
        club => club?,
    };
    address::set_param(waiting::PARAM, None);
    Ok(match address::param("view").as_deref() {
        Some("projector") => projector::view(club),
        Some("lesson") => show::view(club),
        _ => room::view(club).await,
    })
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
        let message = problem.message();
        if told.replace(message.clone()) != Some(message) {
            // An owner's bookmark outlives what their browser remembers.
            let way_back = problem.is(Code::NotFound) || problem.is(Code::NoPlayer);
            let way_back = way_back.then(|| recovery::way_back("button"));
            form::notice(problem.clone(), (way_back, way_on()).into());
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
