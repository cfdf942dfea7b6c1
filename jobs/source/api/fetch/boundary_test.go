package fetch_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"strata/procedures"
)

// storageName matches the tables behind ods.<entity>, their storage columns, and the routines that name them.
var storageName = regexp.MustCompile(
	`\b_(rows|templates)_|\b(whole_payload|template_id|template_values|meta\.(ods_rows|ods_templates|payload_sql))\b`)

func TestOnlyItsOwnCodeKnowsHowODSIsStored(t *testing.T) {
	t.Parallel()
	for owner, files := range map[string]fs.FS{
		"engine/sources/ods/":        procedures.FS,
		"source/api/land/storage.go": os.DirFS("../../.."), // The folder jobs.
	} {
		ownerNamesIt := false
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(files, path)
			switch name := storageName.Find(text); {
			case name == nil:
			case strings.HasPrefix(path, owner):
				ownerNamesIt = true
			default:
				t.Errorf("%s names %s, which only %s may know: read ODS through meta.ods_history_sql", path, name, owner)
			}
			return err
		})
		if err != nil || !ownerNamesIt {
			t.Errorf("the search did not find the names even in %s: %v", owner, err)
		}
	}
}
