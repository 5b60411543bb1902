package scene

import "testing"

func TestNumbersAreWrittenAsPeopleReadThem(t *testing.T) {
	for want, number := range map[string]Number{
		"0": Count(0), "999": Count(999), "1,002,030": Count(1_002_030), "−1,000": Count(-1000),
		"0.05": Hundredths(5), "1,234.56": Hundredths(123_456),
		"0:00": Clock(999), "59:59": Clock(3_599_999), "1:00:07": Clock(3_607_000),
		"2:16.78": Stopwatch(136_789), "0:01.009": ExactTime(1009),
	} {
		if got := number.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWordsAreOnlyAPatternBesideANumber(t *testing.T) {
	for want, text := range map[string]Text{
		"a {{.}} b": {Words: "a {{.}} b"}, "a 7 b": {Words: "a {{.}} b", Number: Count(7)},
	} {
		if got := string(text.AppendTo(nil)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFiguresOfTheHUD(t *testing.T) {
	for want, n := range map[string]Number{
		"018": ThreeDigits(18), "1,018": ThreeDigits(1018), "46.2": Tenths(462), "64%": Percent(64),
		"+1.25": Difference(1259), "−1.25": Difference(-1259), "0.00": Difference(-9),
	} {
		if got := n.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
