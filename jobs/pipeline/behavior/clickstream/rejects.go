package clickstream

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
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
	writer  *csv.Writer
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
		r.writer, r.reasons = csv.NewWriter(r.spool), map[string]*tally{}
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

	payload, err := json.Marshal(struct {
		FileID int32  `json:"file_id"`
		Line   int64  `json:"line"`
		Text   string `json:"text"`
	}{r.fileID, number, text})
	if err != nil {
		return err
	}
	return r.writer.Write([]string{Task, "0", "user_behavior", fmt.Sprintf("%s:%d", r.fileName, number), f.field, storable(f.value, 100), f.reason, string(payload)})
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
	r.writer.Flush()
	if _, err := r.spool.Seek(0, io.SeekStart); err != nil || r.writer.Error() != nil {
		return errors.Join(err, r.writer.Error())
	}
	_, err := tx.Conn().PgConn().CopyFrom(ctx, r.spool,
		"copy meta.etl_reject (task_code, site_id, entity, record_key, field, value, reason, payload) from stdin (format csv)")
	return err
}

func (r *rejects) close() {
	if r.spool != nil {
		_ = r.spool.Close() // Nothing in it is needed any more.
	}
}
