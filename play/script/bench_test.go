package script_test

import "testing"

func BenchmarkStartAScript(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		run(b, 0, "function main() { Events.OnCollide((e) => !e.InHitbox) }")
	}
}
