CREATE TABLE runs (
  id          TEXT PRIMARY KEY,
  uploaded_at TEXT NOT NULL,
  -- A new random value with each change, which tells readers that their copy of summary is old.
  revision    TEXT NOT NULL,
  summary     BLOB NOT NULL
);

CREATE TABLE episodes (
  id      TEXT PRIMARY KEY,
  run_id  TEXT NOT NULL REFERENCES runs ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  env     TEXT NOT NULL,
  task_id TEXT NOT NULL,
  seed    INTEGER NOT NULL,
  mode    TEXT NOT NULL,
  trial   INTEGER NOT NULL,
  passed  INTEGER NOT NULL,
  counts  INTEGER NOT NULL,
  grading TEXT NOT NULL,
  note    TEXT NOT NULL,
  -- The line of results.jsonl, as it was sent.
  line    BLOB NOT NULL
);
CREATE INDEX episodes_in_order ON episodes (run_id, env, task_id, seed, trial);

-- Traces and screens, by their paths in the run's folder.
CREATE TABLE files (
  run_id  TEXT NOT NULL REFERENCES runs ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
  path    TEXT NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (run_id, path)
);
