//! How a stored replay stands in a page of rows. A row holds the replay's own link if that fits
//! its share of the page, and else a short link to the server, which leads to it.

/// For all the links of one page.
const MOST_BYTES_A_PAGE: usize = 320 << 10;
/// Room for a whole marathon of blocks.
const MOST_BYTES_A_ROW: usize = 16 << 10;

/// The longest link that a page of that many rows holds whole. A query compares it with
/// `OCTET_LENGTH(replay)`, which neither database reads the replay for.
pub fn longest(rows: usize) -> i64 {
    MOST_BYTES_A_ROW.min(MOST_BYTES_A_PAGE / rows.max(1)) as i64
}

/// `whole` is `None` if it was too long. The spent ticket names the result: unlike its id it cannot
/// be guessed, so only those who were shown the row can open a replay that is still hidden.
pub fn of(whole: Option<String>, ticket: &str) -> String {
    whole.unwrap_or_else(|| format!("api/v1/replays/{ticket}"))
}
