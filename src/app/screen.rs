//! Which screen shows, and the way back from it.

use super::{App, Cue, MenuSound};
use crate::model::named;

named! {
    Screen {
        Title = "title",
        Menu = "menu",
        Countdown = "countdown",
        Play = "play",
        Paused = "paused",
        Results = "results",
        Versus = "versus",
        Online = "online",
        Lobby = "lobby",
        Gallery = "gallery",
        Help = "help",
        Settings = "settings",
        Open = "open",
        Variant = "variant",
        Share = "share",
        Editor = "editor",
        Daily = "daily",
        Descent = "descent",
        Tools = "tools",
        Feats = "feats",
        PracticeModes = "practiceModes",
        Practice = "practice",
        Replays = "replays",
        Replay = "replay",
    }
}

impl Screen {
    /// Whether the game's keys go to the game.
    pub fn is_playing(self) -> bool {
        matches!(self, Screen::Countdown | Screen::Play)
    }
}

pub(super) struct Navigation {
    /// Change it through [`App::show`].
    pub shown: Screen,
    /// The screens that going back passes through, the nearest last.
    pub beneath: Vec<Screen>,
}

impl Default for Navigation {
    fn default() -> Navigation {
        Navigation { shown: Screen::Title, beneath: Vec::new() }
    }
}

impl App {
    pub fn screen(&self) -> Screen {
        self.navigation.shown
    }

    /// The screens under the present one, and then that.
    pub(super) fn open_screens(&self) -> impl Iterator<Item = Screen> {
        self.navigation.beneath.iter().copied().chain([self.screen()])
    }

    pub(super) fn is_open(&self, screen: Screen) -> bool {
        self.open_screens().any(|open| open == screen)
    }

    /// Opens a screen over the present one, to which [`App::go_back`] returns. A running game pauses first.
    pub fn open(&mut self, screen: Screen) {
        self.pause();
        if let Some(position) = self.navigation.beneath.iter().position(|earlier| *earlier == screen) {
            self.navigation.beneath.truncate(position);
        } else if screen != self.screen() {
            self.navigation.beneath.push(self.screen());
        }
        self.show(screen);
    }

    /// Leaves any game and every open screen.
    pub fn go_to_menu(&mut self) {
        self.leave_game();
        self.navigation.beneath.clear();
        self.show(Screen::Menu);
    }

    /// What Esc does.
    pub fn go_back(&mut self) {
        let was_asking = self.withdraw_question();
        match self.screen() {
            _ if was_asking => self.refresh(),
            Screen::Title => return,
            Screen::Countdown | Screen::Play => return self.open_pause_menu(),
            Screen::Paused | Screen::Practice => return self.resume(),
            Screen::Menu => self.show(Screen::Title),
            Screen::Results if self.online_round().is_some() => self.return_to_room(),
            _ => match self.navigation.beneath.pop() {
                Some(earlier) if earlier != Screen::Title => self.show(earlier),
                _ => self.go_to_menu(),
            },
        }
        self.cues.push(Cue::Menu(MenuSound::Back));
    }

    /// Whether to erase, replace or delete something. Returns whether the player was being asked.
    pub fn withdraw_question(&mut self) -> bool {
        let about_best = self.replays.as_mut().and_then(|list| list.asked_to_delete.take());
        self.sharing.asked.take().is_some() || about_best.is_some()
    }

    pub(super) fn show(&mut self, screen: Screen) {
        let was_playing = self.screen().is_playing();
        if self.screen() == Screen::Editor {
            self.leave_editor();
        }
        if self.viewer().is_some() && screen != Screen::Replay && !self.navigation.beneath.contains(&Screen::Replay) {
            self.close_viewer();
        }
        let left = std::mem::replace(&mut self.navigation.shown, screen);
        if left != screen {
            self.withdraw_question();
            // Two quick clicks through the title are a way to start playing, and can lose nothing.
            self.controls.has_page_shifted = left != Screen::Title;
            if !(was_playing && screen.is_playing()) {
                self.controls.forget_screen();
            }
            self.cues.push(Cue::Screen(screen));
            self.refresh();
        }
    }
}
