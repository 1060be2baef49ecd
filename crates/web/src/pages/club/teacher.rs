//! What `oraksil class` opens: the teacher's newest club, made now if there is none.

use oraksil_protocol::{ClassClaim, Code, OwnClub};
use oraksil_web::online::api::Result;
use oraksil_web::online::{Problem, signing_in};
use oraksil_web::prelude::*;
use oraksil_web::ui::links;

use crate::home;

const OUR_CLASS: Text = Text::new("우리 반", "Our class");
const TEACHER: Text = Text::new("선생님", "Teacher");
const USED: Text = Text::new(
    "이미 쓴 주소예요. 수업을 시작한 검은 창의 맨 아래에 있는 새 주소를 열어 주세요.",
    "This address has been used. Open the new one at the bottom of the window that runs the class.",
);

fn newest_owned(clubs: &Option<Vec<OwnClub>>) -> Option<i64> {
    clubs.iter().flatten().find(|club| club.owner).map(|club| club.id)
}

/// With a code this browser becomes the teacher, whatever it has forgotten. Without one, the
/// teacher is whoever is playing here.
pub async fn open_class(code: Option<&str>) -> Result<()> {
    let mut is_used = false;
    if let Some(code) = code {
        let claim = ClassClaim { code: code.into(), name: TEACHER.into() };
        match signing_in::become_teacher(&claim).await {
            // Perhaps by this very browser.
            Err(problem) if problem.is(Code::WrongPass) => is_used = true,
            signed_in => signed_in?,
        }
    }
    let clubs = home::own_clubs().await?;
    let id = match newest_owned(&clubs) {
        Some(id) => id,
        None if is_used => return Err(Problem::Told(USED)),
        None => home::found(OUR_CLASS.into(), clubs.is_none().then(|| TEACHER.into())).await?,
    };
    links::replace(&format!("club/?id={id}"));
    Ok(())
}
