//! Every shape of input, and every way in which it can be damaged.

mod bundles;
mod damage;
mod properties;
mod shapes;

use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::decode::yaml;
use super::files::source;
use super::*;
use crate::model::Object;

fn node(name: &str) -> Value {
    json!({
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": {"version": "1.10", "gpu": "yes", "spot": "True", "rack": "7"}},
        "status": {"allocatable": {"cpu": "4", "pods": "110"}},
    })
}

fn pod(name: &str) -> Value {
    json!({
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": "shop", "annotations": {"note": "a \"}\" é \\"}},
        "spec": {"containers": [{"name": "main"}], "nodeName": "a"},
    })
}

fn budget() -> Value {
    let metadata = json!({"name": "web", "namespace": "shop"});
    json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": {"minAvailable": 1}})
}

fn cluster() -> Vec<Value> {
    vec![node("a"), node("b"), budget(), pod("web-0"), pod("web-1")]
}

fn list(items: &[Value]) -> Value {
    json!({"apiVersion": "v1", "items": items, "kind": "List"})
}

fn as_json(value: &Value) -> String {
    format!("{value:#}\n")
}

fn as_yaml(value: &Value) -> String {
    to_yaml(value).unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn tar(files: &[(&str, String)]) -> Vec<u8> {
    let mut builder = ::tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = ::tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder.append_data(&mut header, name, content.as_bytes()).unwrap();
    }
    builder.into_inner().unwrap()
}

fn zip(files: &[(&str, String)]) -> Vec<u8> {
    let mut writer = ::zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, ::zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn folder<T: AsRef<[u8]>>(files: &[(&str, T)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }
    folder
}

/// An error comes without the folder's path.
fn read_in(folder: &TempDir, names: &[&str]) -> Result<LoadedSnapshot, String> {
    let paths: Vec<PathBuf> = names.iter().map(|name| folder.path().join(name)).collect();
    read_snapshot(&paths).map_err(|error| error.to_string().replace(&folder.path().join("").display().to_string(), ""))
}

fn read(content: impl AsRef<[u8]>) -> Result<LoadedSnapshot, String> {
    read_in(&folder(&[("dump", content)]), &["dump"])
}

fn read_folder<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Result<LoadedSnapshot, String> {
    read_in(&folder(files), &[""])
}

fn objects(loaded: LoadedSnapshot) -> Vec<Object> {
    loaded.snapshot.objects.into_iter().sorted_by_key(Object::key).collect()
}

/// What [`cluster`] holds, by way of the decoder alone.
fn expected() -> Vec<Object> {
    let decoded = cluster().into_iter().map(|value| crate::model::decode::object(&value).unwrap().unwrap());
    decoded.sorted_by_key(Object::key).collect()
}
