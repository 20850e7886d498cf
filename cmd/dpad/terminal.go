package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"doodlepad/internal/progress"
	"doodlepad/levelio"
	"doodlepad/levelio/chunk"
	"doodlepad/levelio/pack"
)

// isUnsafe reports whether a terminal would obey a character rather than show it.
func isUnsafe(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// printable spells out the control characters in text from a file or its name, as \x1b or \n.
func printable(text string) string {
	return escape(text, isUnsafe, func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

// escape respells some characters. Bytes that are not UTF-8 become U+FFFD.
func escape(text string, which func(rune) bool, spell func(rune) string) string {
	var out strings.Builder
	for _, r := range text {
		if which(r) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// say prints one line. All that dpad prints goes through it, a table, printJSON or printContent.
func say(format string, args ...any) { fmt.Println(printable(fmt.Sprintf(format, args...))) }

func warn(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "dpad:", printable(fmt.Sprintf(format, args...)))
}

// complain prints an error, and what can be done about it where dpad knows.
func complain(err error) {
	var refused *pack.DoodadsError
	switch {
	case errors.As(err, &refused):
		for line := range strings.SplitSeq(err.Error(), "\n") {
			warn("%s", line)
		}
	case chunk.IsDamage(err), errors.Is(err, levelio.ErrCutShort):
		warn("%v (dpad resave --salvage -o OUT keeps what can be read)", err)
	default:
		warn("%v", err)
	}
}

// table prints rows in aligned columns, once it is flushed.
type table struct{ *tabwriter.Writer }

func newTable() table { return table{tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)} }

func (t table) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = printable(cell)
	}
	_, _ = io.WriteString(t, strings.TrimRight(strings.Join(cells, "\t"), "\t")+"\n") // Flush reports a failure
}

func printJSON[T any](value T) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	if err != nil {
		return err
	}
	leftByJSON := func(r rune) bool { return r != '\n' && isUnsafe(r) }
	asJSON := func(r rune) string { return fmt.Sprintf(`\u%04x`, r) }
	_, err = io.WriteString(os.Stdout, escape(text.String(), leftByJSON, asJSON))
	return err
}

// printContent writes a script or an attachment: exactly into a file or a pipe, and harmlessly to a terminal.
func printContent(data []byte) error {
	if !isTerminal(os.Stdout) {
		_, err := os.Stdout.Write(data)
		return err
	}
	if !utf8.Valid(data) {
		return errors.New("it is not text: send it to a file with > NAME")
	}
	for line := range strings.Lines(string(data)) {
		say("%s", strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    "))
	}
	return nil
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// withProgress runs work, and shows a bar on a terminal if that takes more than a moment.
func withProgress(ctx context.Context, label string, work func(context.Context) error) error {
	if !isTerminal(os.Stderr) {
		return work(ctx)
	}
	const steps, moment = 1000, 300 * time.Millisecond
	var (
		mu      sync.Mutex
		bar     *progressbar.ProgressBar
		started = time.Now()
	)
	err := work(progress.With(ctx, func(done, total int) {
		mu.Lock()
		defer mu.Unlock()
		if time.Since(started) < moment || total == 0 {
			return
		}
		if bar == nil {
			bar = progressbar.NewOptions(steps,
				progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(label),
				progressbar.OptionThrottle(80*time.Millisecond), progressbar.OptionSetPredictTime(false))
		}
		_ = bar.Set(min(done*steps/total, steps-1)) // work can have another phase, and a full bar stays full
	}))
	if bar != nil {
		_ = bar.Clear()
	}
	return err
}

func byteSize[T int | int64](size T) string { return humanize.Bytes(uint64(size)) }

func count(n int) string { return humanize.Comma(int64(n)) }
