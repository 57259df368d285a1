//! The fields for a deck of pictures from the device.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{files, pictures};
use crate::pairs::deck::MAX_PICTURES;
use crate::pairs::view::print::Print;
use crate::pairs::view::text::Text;
use crate::previous::Words;
use crate::previous::controls::{alert, button, say, wrap};

/// The longer side of a stored picture, in pixels: twice that of the largest card.
const SIDE: u32 = 360;
const MOST_MEBIBYTES: u32 = 64;

#[derive(Default)]
struct Album {
    /// Each one's name and `data:` URL.
    pictures: Vec<[String; 2]>,
    /// Why each file of the last batch was left out.
    notes: Vec<String>,
    /// How many files are still to be read.
    waiting: usize,
}

/// The fields, and the pictures that they hold. There are none while files are being read.
#[hook]
pub(super) fn use_album(text: Text, original: &[[String; 2]]) -> (Html, Vec<[String; 2]>) {
    let album = use_mut_ref(|| Album { pictures: original.to_vec(), ..Album::default() });
    let refresh = use_force_update();

    let (adding, redraw) = (album.clone(), refresh.clone());
    let take = Callback::from(move |picked: Vec<File>| {
        let (album, refresh) = (adding.clone(), redraw.clone());
        album.borrow_mut().notes.clear();
        album.borrow_mut().waiting += picked.len();
        refresh.force_update();
        // One at a time, since a phone has no memory for a hundred photos at full size.
        spawn_local(async move {
            for file in picked {
                let note = add(text, &album, &file).await.err();
                album.borrow_mut().notes.extend(note);
                album.borrow_mut().waiting -= 1;
                refresh.force_update();
            }
        });
    });
    let (onchange, ondrop) = (take.reform(files::picked), take.reform(files::dropped));

    let thumbnail = |(index, [name, url]): (usize, &[String; 2])| {
        let (album, refresh) = (album.clone(), refresh.clone());
        let remove = Callback::from(move |()| {
            album.borrow_mut().pictures.remove(index);
            refresh.force_update();
        });
        let remove = button(&text.remove(name), remove).icon_only("close");
        wrap("li", "", [Print::Picture(url.clone()).draw(), remove.into()].into_iter().collect())
    };
    let Album { pictures, notes, waiting } = &*album.borrow();
    let count = if *waiting > 0 { text.reading(waiting) } else { text.pair_count(pictures.len()) };
    let fields = html! {
        <>
            <div class="import-box" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                { say("p", "muted", text.pictures_stay()) }
                <label class="button">
                    { text.add_pictures() }
                    <input type="file" class="unseen" accept="image/*" multiple=true {onchange} />
                </label>
            </div>
            { (!notes.is_empty()).then(|| alert(&notes.join("\n"))) }
            <p role="status">{ count }</p>
            { wrap("ul", "pairs-album", pictures.iter().enumerate().map(thumbnail).collect()) }
        </>
    };
    (wrap("div", "pairs-fields", fields), if *waiting > 0 { Vec::new() } else { pictures.clone() })
}

/// Adds a file's picture, or says why not.
async fn add(text: Text, album: &RefCell<Album>, file: &File) -> Result<(), String> {
    let name = file.name();
    if file.size() > f64::from(MOST_MEBIBYTES << 20) {
        return Err(Words(text.0).file_too_large(name, MOST_MEBIBYTES));
    }
    let url = pictures::scale_down(file, SIDE).await.ok_or_else(|| text.not_a_picture(&name))?;
    let pictures = &mut album.borrow_mut().pictures;
    // Two pairs that look the same but don't match would be unfair.
    if pictures.iter().any(|[_, other]| *other == url) {
        return Err(text.same_picture(name));
    }
    if pictures.len() >= MAX_PICTURES {
        return Err(text.too_many_pictures(name, MAX_PICTURES));
    }
    pictures.push([name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned(), url]);
    Ok(())
}
