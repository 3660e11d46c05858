/** What a string filter searches: the name that is shown, and the resource's. */
export function bothNames(member: { name(): string | undefined; res(): string | undefined }): string {
  return `${member.name() ?? ""}\n${member.res() ?? ""}`;
}
