//! A club's live events. They are read with `fetch`, since `EventSource` cannot send a token.

use js_sys::{Reflect, Uint8Array};
use oraksil_protocol::{Club, ClubChange, Code};
use oraksil_web::browser::{self, document};
use oraksil_web::online::Problem;
use oraksil_web::online::api::{self, Backoff, Caller, Fuse, Result};
use wasm_bindgen::JsCast;
use web_sys::ReadableStreamDefaultReader;

/// The server speaks at least every 15 seconds, so a stream this quiet is dead.
const SILENCE: i32 = 40_000;

pub enum News {
    /// The first news of each stream, and what makes up for any that were missed.
    Whole(Club),
    Changed(ClubChange),
    /// It is being opened again.
    Interrupted,
}

/// Until the club is no longer the player's to see, and then tells why.
pub async fn follow(path: &str, tell: &dyn Fn(News)) -> Problem {
    let (caller, mut backoff) = (Caller::current(), Backoff::default());
    loop {
        // A browser has six connections to a server, which tabs left behind must not use up.
        while document().hidden() {
            browser::pause(60_000, &["visibilitychange"]).await;
        }
        let mut heard = |news| {
            backoff = Backoff::default();
            tell(news);
        };
        match listen(&caller, path, &mut heard).await {
            Ok(()) => {}
            Err(problem) if problem.may_pass() => {
                tell(News::Interrupted);
                backoff.wait(&problem).await;
            }
            Err(problem) => return problem,
        }
    }
}

/// `Ok` once the page is hidden.
async fn listen(caller: &Caller, path: &str, heard: &mut dyn FnMut(News)) -> Result<()> {
    let fuse = Fuse::new(SILENCE)?;
    let body = caller.open("GET", path, None, &fuse).await?.body();
    let reader: ReadableStreamDefaultReader =
        body.ok_or(Problem::Unreachable)?.get_reader().unchecked_into();
    let mut events = Events::default();
    while !document().hidden() {
        let chunk = Reflect::get(&browser::settle(reader.read()).await?, &"value".into())?;
        fuse.reset(SILENCE);
        for (name, data) in events.feed(&chunk.dyn_into::<Uint8Array>()?.to_vec()) {
            match name.as_str() {
                "club" => heard(News::Whole(api::parse(&data)?)),
                "change" => heard(News::Changed(api::parse(&data)?)),
                "gone" => return Err(Code::NotFound.into()),
                _ => {}
            }
        }
    }
    Ok(())
}

/// The bytes of an event that has not ended yet.
#[derive(Default)]
struct Events(Vec<u8>);

impl Events {
    /// The name and data of each event that these bytes complete.
    fn feed(&mut self, bytes: &[u8]) -> Vec<(String, String)> {
        self.0.extend(bytes);
        let whole = self.0.windows(2).rposition(|pair| pair == b"\n\n").map_or(0, |at| at + 2);
        let text = String::from_utf8_lossy(self.0.drain(..whole).as_slice()).into_owned();
        let read = |event: &str| {
            let field = |name| event.lines().find_map(|line| line.strip_prefix(name));
            Some((field("event: ")?.to_owned(), field("data: ")?.to_owned()))
        };
        text.split("\n\n").filter_map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_the_same_wherever_the_stream_is_cut() {
        let stream = "event: club\ndata: \"하늘\"\n\n:\n\nevent: gone\ndata: {}\n\n".as_bytes();
        for size in 1..=stream.len() {
            let mut events = Events::default();
            let read: Vec<_> = stream.chunks(size).flat_map(|chunk| events.feed(chunk)).collect();
            assert_eq!(read, [("club".into(), "\"하늘\"".into()), ("gone".into(), "{}".into())]);
        }
    }
}
