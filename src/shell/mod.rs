//! The frame around the games: routes, the top bar, the home page and the settings.

mod app;
mod crash;
mod data;
mod games;
mod home;
mod how_to_play;
mod learn;
mod lesson_offer;
mod offline;
mod route;
mod settings_page;
mod storage_watch;
mod text;
mod top_bar;

/// Starts the page.
pub fn run_app() {
    crash::install();
    let root = crate::browser::document().get_element_by_id("app").expect("index.html has an #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
