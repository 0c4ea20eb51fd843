pub fn start_game() {}
