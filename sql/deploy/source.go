package deploy

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"strata/migrations"
	"strata/procedures"
	"strata/sql/script"
)

const engine = "engine"

// Source is what is deployed as one: the engine, a shipped pipeline or a user's folder.
type Source struct {
	// Name is the shipped folder's name, or a user's folder's with a slash after it.
	Name       string
	Migrations []script.File
	Procedures []script.File
}

// shipped returns the engine and then the pipelines that are built into this program.
func shipped() ([]Source, error) {
	names := []string{engine}
	for _, fsys := range []fs.FS{migrations.FS, procedures.FS} {
		entries, err := fs.ReadDir(fsys, ".")
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() && !slices.Contains(names, entry.Name()) {
				names = append(names, entry.Name())
			}
		}
	}
	sources := make([]Source, len(names))
	for i, name := range names {
		var err error
		sources[i].Name = name
		if sources[i].Migrations, err = readUnder("migrations", migrations.FS, name); err != nil {
			return nil, err
		}
		if sources[i].Procedures, err = readUnder("procedures", procedures.FS, name); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// readUnder reads a folder of fsys, and names the files as they are known outside it.
func readUnder(prefix string, fsys fs.FS, dir string) ([]script.File, error) {
	files, err := script.ReadDir(fsys, dir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", prefix, err)
	}
	for i := range files {
		files[i].Path = path.Join(prefix, files[i].Path)
	}
	return files, nil
}

// Fingerprint identifies all the SQL that is built into this program.
func Fingerprint() (string, error) {
	sources, err := shipped()
	var files []script.File
	for _, source := range sources {
		files = slices.Concat(files, source.Migrations, source.Procedures)
	}
	return checksum(files), err
}

func checksum(files []script.File) string {
	var text []byte
	for _, file := range files {
		text = fmt.Appendf(text, "%s\x00%s\x00", file.Path, file.Body)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:6])
}
