# shellcheck shell=sh
# Most workspaces are plain: the agent's git would stage the very files that Berth's own has just staged. Proving that
# takes a few processes and looks only at the paths in which the two indexes differ, while staging with the agent's index
# looks at every file again. If anything could make the two differ, the workspace does not count as plain, and the full
# staging decides.
# shellcheck source=agent-state.sh
. ./agent-state.sh

# Fails on a setting that only the agent's git has. Berth's own has the filter for LFS too.
has_plain_settings() {
  [ ! -e .git/info/attributes ] && [ ! -e "$config_home/attributes" ] || return 1
  while IFS= read -r setting; do
    case $setting in
      filter.lfs.* | core.filemode=true | core.autocrlf=false) ;;
      filter.* | attr.* | core.attributesfile* | core.autocrlf* | core.filemode* | core.symlinks* | core.ignore* | core.sparse*) return 1 ;;
    esac
  done <"$own/settings"
}

# The only conversion allowed is that of line endings, which does nothing to a file with no carriage return.
is_unconverted() {
  # The attributes are all on the disk, so git need not read an index.
  sed -n "s/^:100[^${tab}]*$tab//p" "$findings/differences" |
    GIT_INDEX_FILE=$own/no-index git -c core.quotePath=false check-attr --stdin text eol crlf filter ident working-tree-encoding |
    sed -e '/: unspecified$/d' -e '/: unset$/d' >"$findings/converted"
  [ -s "$findings/converted" ] || return 0
  ! grep -qvE '^[^"].*: (text|eol): [a-z]*$' "$findings/converted" || return 1
  [ -z "$(sed 's/: [a-z]*: [a-z]*$//' "$findings/converted" | uniq | tr '\n' '\0' | xargs -0 grep -l -e "$(printf '\r')" -- 2>&1)" ]
}

# A file that only the agent's index has must be gone. If it is there, it is an ignored one that the agent has added.
lacks_only_deleted_files() {
  sed -n "s/^[^${tab}]* A$tab//p" "$findings/differences" | while IFS= read -r path; do
    [ ! -f "./$path" ] && [ ! -L "./$path" ] || exit 1
  done
}

# A file that only Berth's index has must not be inside a nested repository, or ignored by any rule of the agent's. The
# agent's git can find no other new file, because its further rules cannot take back what `.gitignore` ignores.
adds_only_new_files() {
  sed -n "s/^[^${tab}]* D$tab//p" "$findings/differences" >"$findings/new"
  [ -s "$findings/new" ] || return 0
  sed -n 's|^\(.*\)/[^/]*$|./\1|p' "$findings/new" | uniq | while IFS= read -r folder; do
    while [ "$folder" != . ]; do [ ! -e "$folder/.git" ] || exit 1; folder=${folder%/*}; done
  done || return 1
  # shellcheck disable=SC2031 # This is meant to end with the subshell.
  (export GIT_DIR="$workspace/.git"; configured check-ignore --no-index --stdin) <"$findings/new" >/dev/null 2>&1
  [ $? = 1 ]
}

# Arguments: the base commit, and Berth's own tree. Call this after `read_agent_state`.
is_plain() {
  # Berth's index keeps what it made of a file under the earlier attributes, so one change to them counts for good.
  git diff-tree -r --quiet "${1:-$empty_tree}" "$2" -- '*.gitattributes' || : >"$own/attributes-changed"
  [ ! -e "$own/attributes-changed" ] && [ ! -s "$agent_index/unusual" ] && has_plain_settings || return 1
  read -r indexed <"$agent_index/tree"
  [ "$indexed" = "$empty_tree" ] || indexed=$indexed:0
  git -c core.quotePath=false diff-tree -r --ignore-submodules=none "$2" "$indexed" >"$findings/differences" || return 1
  [ -s "$findings/differences" ] || return 0
  # The checks below cannot take a quoted path, or one that git would read as a pattern.
  ! grep -qE "^:160000|${tab}[\":]" "$findings/differences" &&
    lacks_only_deleted_files && adds_only_new_files && is_unconverted
}
