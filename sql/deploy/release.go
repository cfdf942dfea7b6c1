package deploy

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"github.com/jackc/pgx/v5"

	"strata/sql/pg/script"
)

// release is a set of procedure files as a database holds it. The zero value stands for an empty database.
type release struct {
	id         int64
	previousID *int64
	program    string
	sources    []Source
}

// querier is a connection or a pool.
type querier interface {
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// column returns a query's one column.
func column[T any](ctx context.Context, db querier, sql string, args ...any) ([]T, error) {
	rows, _ := db.Query(ctx, sql, args...) // CollectRows returns the error
	return pgx.CollectRows(rows, pgx.RowTo[T])
}

func tableExists(ctx context.Context, db querier, name string) (exists bool, err error) {
	err = db.QueryRow(ctx, "select to_regclass($1) is not null", name).Scan(&exists)
	return exists, err
}

// readRelease reads a release; with a nil id, the current one.
func readRelease(ctx context.Context, db querier, id *int64) (r release, err error) {
	if exists, err := tableExists(ctx, db, "meta.etl_release"); err != nil || !exists {
		return r, err
	}
	err = db.QueryRow(ctx, `
		select release_id, previous_id, program from meta.etl_release
		where release_id = coalesce($1, release_id) order by release_id desc limit 1`, id).Scan(&r.id, &r.previousID, &r.program)
	if errors.Is(err, pgx.ErrNoRows) {
		return r, nil
	} else if err != nil {
		return r, err
	}
	var source Source
	var file script.File
	rows, _ := db.Query(ctx, "select source, folder, path, body from meta.etl_release_file where release_id = $1 order by position", r.id)
	_, err = pgx.ForEachRow(rows, []any{&source.Name, &source.Folder, &file.Path, &file.Body}, func() error {
		if find(r.sources, source.Name) < 0 {
			r.sources = append(r.sources, source)
		}
		last := &r.sources[len(r.sources)-1]
		last.Procedures = append(last.Procedures, file)
		return nil
	})
	return r, err
}

// holds reports whether the release has exactly these procedures, in this order.
func (r release) holds(sources []Source) bool {
	sources = slices.DeleteFunc(slices.Clone(sources), func(s Source) bool { return len(s.Procedures) == 0 })
	return slices.EqualFunc(r.sources, sources, func(a, b Source) bool {
		return a.Name == b.Name && slices.Equal(a.Procedures, b.Procedures)
	})
}

// chooseShipped returns the engine, the pipelines already installed, which must keep up with it, and those asked for.
func (d *deployment) chooseShipped() []Source {
	asked := d.Pipelines
	if len(asked) == 0 && (d.current.id == 0 || len(d.Folders) == 0 && !slices.ContainsFunc(d.current.sources, Source.isOwn)) {
		asked = []string{AllPipelines}
	}
	return slices.DeleteFunc(slices.Clone(d.available), func(s Source) bool {
		return s.Name != engine && find(d.current.sources, s.Name) < 0 && !slices.Contains(asked, s.Name) && !slices.Contains(asked, AllPipelines)
	})
}

// addFolders appends the users' folders: those given, and those that earlier deploys left in place.
// They come after the shipped sources, and that is how an override survives an upgrade.
func (d *deployment) addFolders(ctx context.Context, sources []Source) ([]Source, error) {
	for _, source := range d.current.sources {
		if source.isOwn() {
			sources = append(sources, source)
		}
	}
	for _, folder := range d.Folders {
		if first := d.Folders[find(d.Folders, folder.Name)]; first.Folder != folder.Folder {
			return nil, fmt.Errorf("%s has the name of %s, and would replace it; rename one of the folders", folder.Folder, first.Folder)
		}
		i := find(sources, folder.Name)
		if i < 0 {
			sources = append(sources, folder)
			continue
		}
		if earlier := sources[i]; earlier.Folder != folder.Folder && !shareAFile(earlier, folder) {
			return nil, fmt.Errorf("%s has the name of %s, deployed earlier, but none of its files, and would replace it; rename the folder",
				folder.Folder, earlier.Folder)
		}
		sources[i] = folder
		// Of two folders that define one routine, the one deployed last wins.
		overridden, err := column[string](ctx, d.conn, "select routine from meta.etl_routine where overrides = $1", folder.Name)
		if err != nil {
			return nil, err
		} else if len(overridden) > 0 {
			sources = append(slices.Delete(sources, i, i+1), folder)
		}
	}
	return sources, nil
}

// shareAFile tells a folder that has moved from another of its name. Nearly every folder has a pipeline.sql, so that must be equal.
func shareAFile(a, b Source) bool {
	return slices.ContainsFunc(a.Procedures, func(file script.File) bool {
		isCommon := path.Base(file.Path) == "pipeline.sql" && len(a.Procedures) > 1
		return slices.ContainsFunc(b.Procedures, func(other script.File) bool { return other == file || other.Path == file.Path && !isCommon })
	})
}

// previousSources has the users' folders of the release before the current one.
// The shipped SQL stays, as an earlier version's would not fit the tables that this one has migrated.
func (d *deployment) previousSources(ctx context.Context) ([]Source, error) {
	if d.current.previousID == nil {
		return nil, errors.New("there is no earlier release to roll back to")
	}
	previous, err := readRelease(ctx, d.conn, d.current.previousID)
	shipped := slices.DeleteFunc(slices.Clone(d.current.sources), Source.isOwn)
	return append(shipped, slices.DeleteFunc(previous.sources, func(s Source) bool { return !s.isOwn() })...), err
}
