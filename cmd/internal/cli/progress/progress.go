// Package progress shows on a terminal how far a command has come.
package progress

import (
	"io"
	"os"
	"sync/atomic"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"
)

// IsTerminal reports whether a person is probably watching w.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) //nolint:gosec // descriptors are small
}

// Bar is one line that disappears when it is closed. A nil Bar shows nothing.
type Bar struct {
	display *mpb.Progress
	bar     *mpb.Bar
	note    atomic.Value
}

// New starts a bar on w, or returns nil if w is not a terminal.
func New(w io.Writer, label string) *Bar {
	if !IsTerminal(w) {
		return nil
	}
	b := &Bar{display: mpb.New(mpb.WithOutput(w), mpb.WithWidth(24))}
	b.note.Store("")
	b.bar = b.display.AddBar(0,
		mpb.PrependDecorators(decor.Name(label+" "), decor.Elapsed(decor.ET_STYLE_GO)),
		mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return b.note.Load().(string) }))) //nolint:forcetypeassert // only strings are stored
	return b
}

// Set moves the bar and replaces the note after it.
func (b *Bar) Set(done, total int64, note string) {
	if b != nil {
		b.note.Store(note)
		b.bar.SetTotal(total, false)
		b.bar.SetCurrent(done)
	}
}

// Close removes the bar.
func (b *Bar) Close() {
	if b != nil {
		b.bar.Abort(true)
		b.display.Wait()
	}
}
