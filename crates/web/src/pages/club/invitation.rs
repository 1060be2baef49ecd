//! How others get in: the QR code, the short code and the link, and what to try if nobody does.

use oraksil_protocol::{ClubDoor, Server};
use oraksil_web::browser::address;
use oraksil_web::online::handout;
use oraksil_web::prelude::*;

use crate::club::Club;
use crate::newcomers;

const INVITE: Text = Text::new("초대하기", "Invite");
const ADDRESS: Text = Text::new("이 오락실의 주소", "This arcade's address");
const SCAN_OR_TYPE: Text = Text::new(
    "카메라로 찍거나, 아래 주소에서 코드를 넣으세요.",
    "Scan it, or enter the code at this address.",
);
const LOCKED: Text = Text::new("클럽 문이 잠겨 있어요", "The door is locked");
const NOBODY: Text = Text::new("아무도 못 들어오나요?", "Can nobody get in?");
const CAUSES: [Text; 3] = [
    Text::new(
        "이 컴퓨터의 방화벽이 막고 있을 수 있어요. 방화벽 설정에서 oraksil을 허용해 주세요.",
        "This computer's firewall may be in the way. Allow oraksil in its settings.",
    ),
    Text::new(
        "모두 이 컴퓨터와 같은 와이파이에 있어야 해요. 학교는 교사망과 학생망이 나뉘어 있는 곳이 많아요.",
        "Everyone must be on this computer's Wi-Fi. Schools often have separate networks for teachers and pupils.",
    ),
    Text::new(
        "그래도 안 되면 휴대폰 핫스팟에 이 컴퓨터와 모두를 연결하고, 이 페이지를 다시 불러오세요.",
        "Failing that, put this computer and everyone else on a phone's hotspot, and load this page again.",
    ),
];
const OTHER_ADDRESS: Text =
    Text::new("이 컴퓨터의 다른 주소로 해 보기", "Try this computer's other address");
const NO_NETWORK: Text = Text::new(
    "이 컴퓨터가 네트워크에 열려 있지 않아서 다른 기기는 들어올 수 없어요. 와이파이에 연결하고 이 페이지를 다시 불러오세요.",
    "This computer is open to no network, so no other device can join. Connect it, and load this page again.",
);
const ONLY_HERE: Text = Text::new(
    "이 주소는 이 컴퓨터에서만 열려요. 다른 기기도 들어오게 하려면 oraksil class로 시작해 주세요.",
    "This address opens only on this computer. To let other devices join, start it with “oraksil class”.",
);

/// The arcade's address for other devices. A laptop may have several.
#[derive(Clone, Copy)]
pub struct Door {
    server: &'static Server,
    tried: Signal<usize>,
}

impl Door {
    /// The address holds the choice, so that it goes along to the projector.
    pub fn new(server: &'static Server) -> Self {
        let tried = address::param("address").and_then(|at| at.parse().ok());
        Self { server, tried: create_signal(tried.unwrap_or(0)) }
    }

    /// Tracked.
    pub fn page(self) -> String {
        let roots = handout::roots(self.server);
        format!("{}club/", roots[self.tried.get() % roots.len()])
    }

    /// Tracked.
    pub fn link(self, code: &str) -> String {
        format!("{}#join={code}", self.page())
    }

    /// For a link to another view of the club. Tracked.
    pub fn query(self) -> String {
        Some(self.tried.get())
            .filter(|&at| at > 0)
            .map(|at| format!("&address={at}"))
            .unwrap_or_default()
    }

    fn try_next(self) {
        self.tried.set((self.tried.get() + 1) % handout::roots(self.server).len());
        address::set_param("address", Some(&self.tried.get().to_string()));
    }

    fn written(self) -> View {
        let text =
            move || self.page().trim_start_matches("http://").trim_end_matches('/').to_owned();
        html::p().class("address").children(ui::live(text)).into()
    }

    /// What to try while nobody has come.
    pub fn trouble(self) -> View {
        let warning = |text: Text| html::p().class("warning").children(text).into();
        match (self.server.class, address::is_loopback()) {
            (false, false) => return View::new(),
            (false, true) => return warning(ONLY_HERE),
            (true, _) if self.server.addresses.is_empty() => return warning(NO_NETWORK),
            (true, _) => {}
        }
        let causes = CAUSES.map(|cause| View::from(html::li().children(cause)));
        let other = (handout::roots(self.server).len() > 1).then(|| {
            View::from(ui::button("button", OTHER_ADDRESS).on_click(move || self.try_next()))
        });
        let parts = (html::h3().children(NOBODY), html::ul().children(Vec::from(causes)), other);
        ui::div("trouble", parts).attr("data-trouble", "").into()
    }
}

fn link(club: Club, door: Door) -> impl Fn() -> String + Copy {
    move || door.link(&club.code.get_clone().unwrap_or_default())
}

/// The QR code, the short code and where to type it.
pub fn poster(club: Club, door: Door) -> View {
    let link = link(club, door);
    let code = ui::live(move || handout::spaced(&club.code.get_clone().unwrap_or_default()));
    let words = (
        html::p().class("code").attr("data-code", "").attr("translate", "no").children(code),
        html::p().class("fine").children(SCAN_OR_TYPE),
        door.written(),
        door_note(club),
    );
    let picture = ui::div("pass", ui::dynamic(move || handout::code(&link())));
    ui::div("poster", (picture, ui::div("words", words))).into()
}

/// Why those who scan it do not appear. It names nobody, since it may be on a projector.
fn door_note(club: Club) -> View {
    let is_locked = move || club.settings().door == ClubDoor::Locked;
    let note = move || {
        let words = move || if is_locked() { LOCKED.into() } else { newcomers::count(club) };
        html::p().class("door-note").children(ui::live(words)).into()
    };
    ui::when(move || is_locked() || !club.newcomers().is_empty(), note)
}

pub fn while_alone(club: Club, door: Door) -> View {
    let is_alone = move || club.members().len() == 1 && club.newcomers().is_empty();
    ui::when(move || is_alone() && club.settings().door != ClubDoor::Locked, move || door.trouble())
}

pub fn card(club: Club, door: Door) -> View {
    let parts =
        (poster(club, door), handout::copy_button(link(club, door)), while_alone(club, door));
    ui::panel("card invite", INVITE, parts).into()
}

/// For the teacher's own page, when no club is chosen.
pub fn arcade(server: Server) -> Option<View> {
    (server.class && address::is_loopback()).then(|| {
        // It lasts as long as the page.
        let door = Door::new(Box::leak(Box::new(server)));
        let picture = ui::div("pass", ui::dynamic(move || handout::code(&door.page())));
        let words = ui::div("words", (door.written(), door.trouble()));
        ui::panel("card", ADDRESS, ui::div("poster", (picture, words))).into()
    })
}
