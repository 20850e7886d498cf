package selection

import "testing"

func TestScaledLengthReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]int{"80": 80, " 80 PX ": 80, "150%": 60, "12.5 %": 5, "0.1%": 1, "": 0, "0": 0,
		"-4": 0, "NaN": 0, "1e9": 0, "big": 0} {
		if got, err := scaledLength(text, 40); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gives %d, %v; want %d", text, got, err, want)
		}
	}
}
