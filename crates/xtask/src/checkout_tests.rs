//! Tests `.gitattributes` against Git's default on Windows.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

#[test]
fn a_windows_checkout_changes_no_bytes() {
    let files: [(&str, &[u8]); 5] = [
        ("golden.save", b"los1.AAAA\n"),
        ("golden.txt", b"one\ntwo\n"),
        ("boot.js", b"start();\n"),
        ("run", b"#!/usr/bin/env bash\n"),
        ("icon.png", b"\x89PNG\r\n\x1a\n\0"),
    ];
    let repository = TempDir::new().unwrap();
    let folder = repository.path();
    let attributes = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.gitattributes");
    fs::copy(attributes, folder.join(".gitattributes")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }

    for line in ["init", "add --force .", "checkout-index --all --prefix=out/"] {
        let mut git = Command::new("git");
        // A Git hook sets these, and they would point at the real repository.
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        git.current_dir(folder).args(["-c", "core.autocrlf=true"]).args(line.split(' '));
        let output = git.output().expect("this test needs Git");
        assert!(output.status.success(), "git {line}: {output:?}");
    }

    for (name, bytes) in files {
        assert_eq!(fs::read(folder.join("out").join(name)).unwrap(), bytes, "{name}");
    }
}
