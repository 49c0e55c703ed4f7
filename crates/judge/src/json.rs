//! A report as JSON. Keys may be added, and are never removed or renamed.

use hanoi_notation::JsonCount;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::Report;

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let count = |count: u64| JsonCount::from(u128::from(count));
        let fault = self.fault.as_ref().map(|fault| {
            json!({"step": count(fault.step), "line": count(fault.line), "reason": fault.reason.name()})
        });
        let coverage = self.coverage.as_ref();
        let object = json!({
            "verdict": self.verdict.to_string(),
            "disks": self.position.disks(),
            "from": self.source.and_then(|peg| self.labels.get(peg)),
            "to": self.target.and_then(|peg| self.labels.get(peg)),
            "moves": count(self.moves),
            "optimal_moves": self.optimal_moves.map(JsonCount::from),
            "fault": fault,
            "first_detour": self.first_detour.map(count),
            "position": self.position.stacks().collect::<Vec<_>>(),
            "remaining": self.remaining.map(JsonCount::from),
            "next": self.next.and_then(|next| self.labels.label(next)),
            "labels": self.labels.iter().collect::<Vec<_>>(),
            "assumed": self.assumptions.iter().map(|assumed| assumed.topic().name()).collect::<Vec<_>>(),
            "first_line": coverage.map(|lines| count(lines.first_line)),
            "last_line": coverage.map(|lines| count(lines.last_line)),
            "skipped_lines": coverage.map(|lines| count(lines.skipped_lines())),
        });
        object.serialize(serializer)
    }
}
