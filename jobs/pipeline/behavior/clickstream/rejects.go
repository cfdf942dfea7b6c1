package clickstream

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// rejects holds a file's rejected lines on disk until the file is known to be accepted.
type rejects struct {
	fileID   int32
	fileName string

	count   int64
	reasons map[string]*tally
	spool   *os.File
	writer  *bufio.Writer
}

// rejectsPerCall keeps one call of etl.record_rejects to a few megabytes.
const rejectsPerCall = 5000

// reject is a line of the spool, in the form that etl.record_rejects takes.
type reject struct {
	Key     string `json:"record_key"`
	Field   string `json:"field,omitempty"`
	Value   string `json:"value,omitempty"`
	Reason  string `json:"reason"`
	Payload origin `json:"payload"`
}

// origin is the line of a file that was rejected.
type origin struct {
	FileID int32  `json:"file_id"`
	Line   int64  `json:"line"`
	Text   string `json:"text"`
}

// tally is how often a reason was met, and where first.
type tally struct {
	reason, text string
	count, line  int64
}

func (r *rejects) add(number int64, line []byte, f *flaw) (err error) {
	if r.spool == nil {
		if r.spool, err = os.CreateTemp("", "strata-rejects-"); err != nil {
			return err
		}
		r.writer, r.reasons = bufio.NewWriter(r.spool), map[string]*tally{}
		if err := os.Remove(r.spool.Name()); err != nil { // It stays open, and not even a kill leaves it behind.
			return err
		}
	}
	text := storable(string(line), 300)
	if r.reasons[f.reason] == nil {
		r.reasons[f.reason] = &tally{reason: f.reason, text: storable(text, 80), line: number}
	}
	r.reasons[f.reason].count++
	r.count++

	return json.NewEncoder(r.writer).Encode(reject{
		Key: fmt.Sprintf("%s:%d", r.fileName, number), Field: f.field, Value: storable(f.value, 100), Reason: f.reason,
		Payload: origin{r.fileID, number, text},
	})
}

// storable makes the start of any bytes fit for a text column.
func storable(text string, most int) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text[:min(len(text), most)], "\ufffd"), "\x00", "\ufffd")
}

// refusal names the commonest reason, with the first line that it applies to.
func (r *rejects) refusal(rowsRead int64) error {
	top := slices.MaxFunc(slices.Collect(maps.Values(r.reasons)), func(a, b *tally) int {
		return slices.Compare([]int64{a.count, b.line}, []int64{b.count, a.line})
	})
	return fmt.Errorf("%d of the %d rows read were rejected, %d of them because %s (line %d is %q)", r.count, rowsRead, top.count, top.reason, top.line, top.text)
}

func (r *rejects) store(ctx context.Context, tx pgx.Tx) error {
	if r.count == 0 {
		return nil
	}
	if err := r.writer.Flush(); err != nil {
		return err
	}
	if _, err := r.spool.Seek(0, io.SeekStart); err != nil {
		return err
	}
	lines := bufio.NewScanner(r.spool)
	for left := r.count; left > 0; left -= rejectsPerCall {
		var some []string
		for len(some) < rejectsPerCall && lines.Scan() {
			some = append(some, lines.Text())
		}
		if err := lines.Err(); err != nil {
			return err
		}
		list := "[" + strings.Join(some, ",") + "]"
		if _, err := tx.Exec(ctx, "select etl.record_rejects('user_behavior', $1::text::json)", list); err != nil {
			return err
		}
	}
	return nil
}

func (r *rejects) close() {
	if r.spool != nil {
		_ = r.spool.Close() // Nothing in it is needed any more.
	}
}
