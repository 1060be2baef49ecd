//! More tabs of one profile, which share its storage. Every step goes to the one in front.

use thirtyfour::WindowHandle;

use super::Browser;

#[derive(Clone, Debug, PartialEq)]
pub struct Tab(WindowHandle);

impl Browser {
    /// The tab in front.
    pub fn tab(&self) -> Tab {
        Tab(self.runtime.block_on(self.driver.window()).unwrap())
    }

    /// Brings a new, blank tab to the front. It has the screen and the scripts that were set so far.
    pub fn open_tab(&self) -> Tab {
        let tab = Tab(self.runtime.block_on(self.driver.new_tab()).unwrap());
        self.switch_to(&tab);
        let Emulation { screen, scripts } = self.emulation.lock().unwrap().clone();
        self.resize(screen);
        scripts.iter().for_each(|script| self.add_script(script));
        tab
    }

    /// A browser with no screen may not tell the pages: [`Self::set_hidden`] does.
    pub fn switch_to(&self, tab: &Tab) {
        self.runtime.block_on(self.driver.switch_to_window(tab.0.clone())).unwrap();
    }

    /// Closes the tab in front, and goes on in `next`.
    pub fn close_tab(&self, next: &Tab) {
        self.runtime.block_on(self.driver.close_window()).unwrap();
        self.switch_to(next);
    }
}

/// What Chromium keeps for one tab only.
#[derive(Clone, Default)]
pub(super) struct Emulation {
    pub screen: (u32, u32),
    pub scripts: Vec<String>,
}
