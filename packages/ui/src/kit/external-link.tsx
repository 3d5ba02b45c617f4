import { ArrowUpRight } from 'lucide-react';

/** The address comes from a helpdesk or a document, so the reader is shown where it leads. */
export function ExternalLink({ url, label }: { url: string | undefined; label: string }) {
  const address = URL.parse(url ?? '');
  if (address?.protocol !== 'https:') return null;
  return (
    <a
      href={address.href}
      target="_blank"
      rel="noopener noreferrer"
      className="inline-flex min-h-6 max-w-full items-center gap-1 text-xs wrap-anywhere text-accent hover:underline"
    >
      <span>
        <span className="font-medium">{label}</span> ({address.host})
      </span>
      <ArrowUpRight aria-hidden className="size-3.5 shrink-0" />
    </a>
  );
}
