{{- /*
The tern code package that installs a release. Files arrive as data and are never read as templates,
in which '{{1}}' would become '1'. The installer's own routines go in first, as the new release has them.
*/ -}}
{{ if .upgrading }}select meta.note_hot_fixes();{{ end }}
{{ range .installer }}{{ . }}
{{ end }}
select meta.install_release({{ .plan }});
