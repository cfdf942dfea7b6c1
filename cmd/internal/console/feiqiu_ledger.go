package console

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/jackc/pgx/v5"

	"strata/jobs/pipeline/feiqiu/ledger"
	"strata/jobs/source/file/sheet"
)

// The ledger's page. An upload becomes a draft, which changes nothing until it is confirmed.

const (
	ledgerLines   = "dws.v_console_ledger"
	ledgerDrafts  = "dws.v_console_draft"
	ledgerChanges = "dws.v_console_ledger_change"

	redoScores = "dws.console_redo(@site, '" + ledger.Task + "') as awaited"
	ownDraft   = `(select * from v where drafted_by = @login) as draft
		left join dws.console_draft_lines(site_id, draft_id) on true`
)

var (
	undoLedger = &action{ID: "undo_ledger", right: "recorder", sends: map[string]string{"change": "change_id"},
		when: func(r row) bool { return r["can_undo"] == "t" },
		source: source{view: ledgerChanges, sql: `
			select ` + redoScores + ` from dws.undo_ledger_change(@site, @change, @login)`}}
	deleteLine = &action{ID: "delete_line", right: "recorder", sends: map[string]string{"line": "line_key"},
		undo: undoLedger, source: source{view: ledgerLines, sql: `
			select change_id, ` + redoScores + ` from dws.delete_ledger_line(@site, @line, @login) as change_id`}}

	draftActions = []*action{
		{ID: "draft_period", right: "recorder", dates: []string{"start", "end"},
			source: source{view: ledgerDrafts,
				sql: "select from dws.set_draft_period(@site, @draft, @start, @end, @login)"}},
		{ID: "discard_draft", right: "recorder",
			source: source{view: ledgerDrafts, sql: "select from dws.discard_draft(@site, @draft, @login)"}},
		{ID: "confirm_draft", right: "recorder", undo: undoLedger, source: source{view: ledgerDrafts, sql: `
			select change_id, added_count, removed_count, ` + redoScores + `
			from dws.confirm_draft(@site, @draft, @login)
			where dws.console_unchanged((select version from v where draft_id = @draft), @version)`}},
	}
)

var ledgerPage = &page{ID: "hall/ledger", bySite: true, Picker: "period", coverage: ofTakings,
	ids: []string{"draft", "change", "line"}, texts: []string{"version"},
	latest: &source{view: ledgerLines, sql: `
		select coalesce(max(biz_date), current_date) as day from v where not dws.is_far_ahead(biz_date, current_date)`},
	blocks: []block{
		{ID: "upload", Kind: "upload", IsForm: true, takesFile: true,
			source: source{view: ledgerLines, sql: "select from v limit 0"},
			actions: []*action{
				{ID: "upload", right: "recorder", source: source{view: ledgerDrafts}, run: uploadLedger}}},
		{ID: "draft", Kind: "draft", optional: true, actions: draftActions, source: source{view: ledgerDrafts, sql: `
			select ` + eachColumn("count(*) filter (where change = '%[1]s') as %[1]s_count",
			[]string{"added", "removed", "kept", "outside"}) + `,
				count(*) filter (where questions <> '{}') as question_count,
				draft_id, file_name as draft_file, first_day, last_day, version as draft_version
			from ` + ownDraft + ` group by draft_id, file_name, first_day, last_day, version`}},
		{ID: "draft_lines", Kind: "table", Style: "cards", optional: true, isTimeless: true, pageRows: 25,
			source: source{view: ledgerDrafts, sql: `
				select change, array_to_string(questions, ',') as questions, biz_date, amount as top_up,
					member, assistants, remark, row_no
				from ` + ownDraft + ` where change <> 'kept' or questions <> '{}'
				order by change = 'kept', questions = '{}', biz_date, member, change desc, row_no`}},
		// Its export has the headings and the ids that an upload takes.
		{ID: "ledger", Kind: "table", Style: "cards", pageRows: 25, links: peopleLinks, actions: []*action{deleteLine},
			source: source{view: ledgerLines, sql: `
				select biz_date, amount as top_up, member, assistants, remark, file_name, imported_at,
					member_id, array_to_string(assistant_ids, '、') as assistant_id, source_id as line_key
				from v where biz_date between @from and @to order by biz_date desc, source_id`}},
		{ID: "ledger_months", Kind: "table", Style: "half", optional: true, isTimeless: true, pageRows: 6,
			links: map[string]string{"month": "/hall/ledger?site=${site}&month=${month_key}"},
			source: source{view: ledgerLines, sql: `
				select month, sum(amount) as top_up, count(*) as line_count, to_char(month, 'YYYY-MM') as month_key
				from v, dws.month_of(biz_date) as month group by month order by month desc`}},
		{ID: "ledger_changes", Kind: "table", Style: "cards", optional: true, isTimeless: true, pageRows: 6,
			actions: []*action{undoLedger}, source: source{view: ledgerChanges, sql: `
				select changed_at, changed_by, coalesce(file_name, 'deleted_line') as ledger_source,
					days as replaced_days, added_count, removed_count, undone_at, undone_by, change_id, can_undo
				from v order by change_id desc`}},
	}}

// serveLedgerTemplate has the rights and the hall of the ledger's page.
func (s *server) serveLedgerTemplate(v *visit) error {
	v.r.URL.Path = "/" + ledgerPage.ID
	var content bytes.Buffer
	err := s.transact(v, pgx.ReadOnly, func() error {
		assistants, err := ledger.Assistants(v.r.Context(), v.tx, v.Site.id)
		if err != nil {
			return err
		}
		return ledger.WriteTemplate(&content, assistants)
	})
	if err == nil {
		v.sendFile(strings.TrimSpace(v.say("page.hall/ledger")+" "+v.Site.Name), "xlsx", content.Bytes())
	}
	return err
}

func uploadLedger(_ *server, v *visit) error {
	upload, header, err := v.r.FormFile("file")
	if err != nil {
		return badRequest("error.form")
	}
	defer upload.Close()
	file, err := ledger.Read(upload, header.Filename, sheet.Options{
		Encoding: v.Sent("encoding"), Sheet: v.Sent("sheet"),
		DateOrder: sheet.DateOrder(v.Sent("date_order")), DecimalMark: sheet.DecimalMark(v.Sent("decimal_mark"))})
	if err == nil {
		err = file.CheckHall(v.Site.id, v.Site.Name)
	}
	if err != nil {
		return refusal{err}
	}
	lines, err := json.Marshal(file.Lines)
	if err != nil {
		return err
	}
	var draft int64
	err = v.tx.QueryRow(v.r.Context(), "select dws.draft_ledger($1, $2::text::jsonb, $3, $4)",
		v.Site.id, string(lines), file.Name, v.Login.Name).Scan(&draft)
	if first, last, isStated := file.StatedPeriod(); isStated && err == nil {
		_, err = v.tx.Exec(v.r.Context(), "select dws.set_draft_period($1, $2, $3::text::date, $4::text::date, $5)",
			v.Site.id, draft, first, last, v.Login.Name)
	}
	v.Notice = &notice{Text: v.say("upload.done", len(file.Lines))}
	return asRefusal(err)
}

// Sent is a field of the form that was posted, so that the form can show it again.
func (v *visit) Sent(name string) string { return strings.TrimSpace(v.r.PostForm.Get(name)) }
