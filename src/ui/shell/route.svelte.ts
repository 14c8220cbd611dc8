/** The URL fragment is `#/KIND/STUDY/VIEW?QUERY`, so that back, forward and reload keep the view on any static host. */
class Route {
  private hash = $state(location.hash);
  private readonly parts = $derived(this.hash.replace(/^#\/?/, '').split('?'));
  private readonly path = $derived(this.parts[0].split('/'));
  readonly kind = $derived(this.path[0]);
  readonly studyId: string | undefined = $derived(this.path[1]);
  readonly view: string | undefined = $derived(this.path[2]);
  readonly query = $derived(new URLSearchParams(this.parts[1]));

  constructor() {
    addEventListener('hashchange', () => (this.hash = location.hash));
  }

  /** Returns the URL of another view of the open study. */
  getViewUrl(view: string, query: Record<string, string> = {}): string {
    const search = new URLSearchParams(query).toString();
    return `#/${this.kind}/${this.studyId}/${view}${search && `?${search}`}`;
  }

  navigate(url: string): void {
    location.hash = url;
  }
}

export const route = new Route();
