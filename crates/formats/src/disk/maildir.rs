//! Maildirs: folders with a file for each message in `cur` and `new`.

use std::path::Path;

/// What a file is to the Maildir that it lies in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Message,
    /// An index, a message that is still being written, or one marked for deletion.
    Other,
}

/// The role of the files directly in `folder`, if that is a Maildir or one of its three parts.
pub(super) fn role_in(folder: &Path) -> Option<Role> {
    let is_maildir = |folder: &Path| ["cur", "new"].iter().all(|part| folder.join(part).is_dir());
    let in_maildir = || folder.parent().is_some_and(is_maildir);
    match folder.file_name().and_then(|name| name.to_str()) {
        Some("cur" | "new") if in_maildir() => Some(Role::Message),
        Some("tmp") if in_maildir() => Some(Role::Other),
        _ => is_maildir(folder).then_some(Role::Other),
    }
}

/// Whether the flags at the end of a message's name, as in `:2,ST`, have T for trashed.
pub(super) fn is_trashed(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let flags = name.rsplit_once("2,").filter(|(rest, _)| rest.ends_with([':', ';', '!']));
    flags.is_some_and(|(_, flags)| flags.contains('T'))
}
