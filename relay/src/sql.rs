//! Asks in a Durable Object's SQLite database. The runtime commits all writes of one synchronous call together, and
//! holds the response back until they are durable.

use std::io;

use aqf_relay::{Ask, AskId, Body, Storage};
use worker::{SqlStorage, SqlStorageValue as Value};

/// Without row ids, a row of `asks` needs no index entry, which the free plan would count as another write.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS asks (id TEXT PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS parts (
        ask TEXT, body TEXT, number INTEGER, bytes BLOB NOT NULL, PRIMARY KEY (ask, body, number));";

pub struct Tables(SqlStorage);

fn text(value: &impl ToString) -> Value {
    Value::String(value.to_string())
}

fn key_of_part(id: &AskId, body: &Body, index: u32) -> Vec<Value> {
    vec![text(id), text(body), Value::Integer(index.into())]
}

impl Tables {
    pub fn open(sql: SqlStorage) -> io::Result<Self> {
        let tables = Self(sql);
        tables.run(SCHEMA, Vec::new())?;
        Ok(tables)
    }

    /// Gives the values of all rows of the result.
    fn run(&self, query: &str, bindings: Vec<Value>) -> io::Result<Vec<Value>> {
        let cursor = self.0.exec(query, bindings);
        let rows = cursor.and_then(|cursor| cursor.raw().collect::<Result<Vec<_>, _>>());
        let rows = rows.map_err(|error| io::Error::other(error.to_string()))?;
        Ok(rows.into_iter().flatten().collect())
    }
}

impl Storage for Tables {
    fn ids(&self) -> io::Result<Vec<AskId>> {
        let ids = self.run("SELECT id FROM asks", Vec::new())?;
        let parsed = ids.iter().filter_map(|id| match id {
            Value::String(id) => AskId::parse(id),
            _ => None,
        });
        Ok(parsed.collect())
    }

    fn load(&self, id: &AskId) -> io::Result<Option<Ask>> {
        match self.run("SELECT record FROM asks WHERE id = ?", vec![text(id)])?.pop() {
            Some(Value::String(record)) => Ok(Some(serde_json::from_str(&record)?)),
            _ => Ok(None),
        }
    }

    fn save(&self, id: &AskId, ask: &Ask) -> io::Result<()> {
        let row = vec![text(id), Value::String(serde_json::to_string(ask)?)];
        self.run("INSERT OR REPLACE INTO asks VALUES (?, ?)", row).map(drop)
    }

    fn remove(&self, id: &AskId) -> io::Result<()> {
        self.keep_only(id, &[])?;
        self.run("DELETE FROM asks WHERE id = ?", vec![text(id)]).map(drop)
    }

    fn read_part(&self, id: &AskId, body: &Body, index: u32) -> io::Result<Option<Vec<u8>>> {
        let query = "SELECT bytes FROM parts WHERE ask = ? AND body = ? AND number = ?";
        match self.run(query, key_of_part(id, body, index))?.pop() {
            Some(Value::Blob(bytes)) => Ok(Some(bytes)),
            _ => Ok(None),
        }
    }

    fn write_part(&self, id: &AskId, body: &Body, index: u32, bytes: &[u8]) -> io::Result<()> {
        let mut row = key_of_part(id, body, index);
        row.push(Value::Blob(bytes.into()));
        self.run("INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?)", row)
            .map(drop)
    }

    fn keep_only(&self, id: &AskId, bodies: &[String]) -> io::Result<()> {
        let places = vec!["?"; bodies.len()].join(", ");
        let query = format!("DELETE FROM parts WHERE ask = ? AND body NOT IN ({places})");
        let bindings = [text(id)].into_iter().chain(bodies.iter().map(text));
        self.run(&query, bindings.collect()).map(drop)
    }
}
