//! Whether the site is ready for offline use. `assets/scripts/offline.js` keeps the copy, and
//! writes how it stands on `<html>`.

use gloo_events::EventListener;
use stylist::css;
use web_sys::Event;
use yew::prelude::*;

use crate::browser::{root, window};
use crate::settings::use_language;
use crate::text::{Language, phrases};
use crate::widgets::{Button, Section, Words};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unavailable,
    Downloading,
    Failed,
    Ready,
}

impl Status {
    fn read() -> Self {
        match root().get_attribute("data-offline").as_deref() {
            Some("downloading") => Self::Downloading,
            Some("failed") => Self::Failed,
            Some("ready") => Self::Ready,
            _ => Self::Unavailable,
        }
    }
}

#[hook]
fn use_status() -> Status {
    let status = use_state_eq(Status::read);
    let setter = status.setter();
    use_effect_with((), move |()| {
        // It may have changed since the render.
        setter.set(Status::read());
        let listener = EventListener::new(&window(), "parlour:offline-status", move |_| {
            setter.set(Status::read());
        });
        move || drop(listener)
    });
    *status
}

fn retry() {
    if let Ok(event) = Event::new("parlour:offline-retry") {
        let _ = window().dispatch_event(&event);
    }
}

/// A section of the settings page.
#[component]
pub(super) fn OfflineStatus() -> Html {
    let language = use_language();
    let text = Text(language);
    let status = use_status();
    let message = match status {
        Status::Unavailable => text.unavailable(),
        Status::Downloading => text.downloading(),
        Status::Failed => text.failed(),
        Status::Ready => text.ready(),
    };
    html! {
        <Section title={text.title()} class={css!("& > button { justify-self: start; }")}>
            <p role="status">{ message }</p>
            if status == Status::Failed {
                <Button onclick={|_| retry()}>{ Words(language).try_again() }</Button>
            }
        </Section>
    }
}

#[derive(Clone, Copy)]
struct Text(Language);

phrases! { Text:
    title { en: "Offline use", ja: "オフライン利用", ko: "오프라인 사용" }
    ready {
        en: "Ready to play offline. Every game and coach is on this device.",
        ja: "オフラインで遊べます。すべてのゲームとコーチがこの端末に保存されています。",
        ko: "오프라인으로 플레이할 수 있습니다. 모든 게임과 코치가 이 기기에 저장되어 있습니다.",
    }
    downloading {
        en: "Downloading the games for offline use…",
        ja: "オフラインで遊べるようにダウンロードしています…",
        ko: "오프라인용으로 게임을 내려받는 중…",
    }
    failed {
        en: "Not ready for offline use: a download failed. Parlour will keep trying.",
        ja: "ダウンロードに失敗したため、まだオフラインでは遊べません。自動的に再試行します。",
        ko: "내려받기에 실패하여 아직 오프라인으로 사용할 수 없습니다. 자동으로 다시 시도합니다.",
    }
    unavailable {
        en: "Offline use isn't available in this browser, or at this address.",
        ja: "このブラウザまたはこのアドレスでは、オフラインで利用できません。",
        ko: "이 브라우저나 이 주소에서는 오프라인으로 사용할 수 없습니다.",
    }
}
