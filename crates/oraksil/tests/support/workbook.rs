//! Reads the workbooks that the server writes, whose texts stand in their cells.

use std::io::{Cursor, read_to_string};

use serde_json::{Value, json};

use super::api::Caller;

pub struct Workbook(zip::ZipArchive<Cursor<Vec<u8>>>);

impl Caller {
    pub fn workbook(&self, path: &str) -> Workbook {
        let reply = self.request("GET", path).send().unwrap();
        let kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
        assert_eq!(reply.headers()["content-type"], kind);
        Workbook::read(reply.bytes().unwrap().into())
    }
}

impl Workbook {
    pub fn read(bytes: Vec<u8>) -> Self {
        Self(zip::ZipArchive::new(Cursor::new(bytes)).unwrap())
    }

    /// Tabs count from 1.
    pub fn xml(&mut self, tab: usize) -> String {
        read_to_string(self.0.by_name(&format!("xl/worksheets/sheet{tab}.xml")).unwrap()).unwrap()
    }

    /// Each row as an array of strings and numbers, without its empty cells. A formula fails.
    pub fn rows(&mut self, tab: usize) -> Vec<Value> {
        let xml = self.xml(tab);
        assert!(!xml.contains("<f>") && !xml.contains("<f "), "a cell is a formula");
        xml.split("<row ").skip(1).map(|row| row.split("<c ").skip(1).map(cell).collect()).collect()
    }
}

fn cell(xml: &str) -> Value {
    let before = |end| xml.split_once(end).and_then(|(start, _)| start.rsplit('>').next());
    match before("</t>") {
        Some(text) => json!(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")),
        None => before("</v>").unwrap().parse().unwrap(),
    }
}
