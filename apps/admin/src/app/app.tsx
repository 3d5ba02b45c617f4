import { AppFrame, NoAccessState, useSession } from '@countersign/ui';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import { useUnsavedGuidanceWarning } from '../features/guidance/use-edits.ts';
import { useText } from './messages.ts';
import { SECTIONS } from './sections.ts';
import { SideNavigation } from './side-navigation.tsx';

export function App() {
  const t = useText();
  const { can, config } = useSession();
  const { pathname } = useLocation();
  const allowed = SECTIONS.filter(
    ({ needs, readWith }) => can(needs) || (readWith && can(readWith)),
  );
  // Someone who administers nothing can still follow a link to a section that they may read.
  const first = allowed.find(({ name, needs }) => can(needs) || pathname === `/${name}`);
  useUnsavedGuidanceWarning();

  if (!first) {
    return (
      <AppFrame>
        <main className="flex flex-1">
          <NoAccessState description={`${t('forAdmins')} ${config.demo ? t('demoAdmins') : ''}`} />
        </main>
      </AppFrame>
    );
  }
  return (
    <AppFrame>
      <div className="flex min-w-0 flex-1 flex-col md:flex-row">
        <SideNavigation sections={allowed} />
        <main className="relative min-h-0 min-w-0 flex-1 scroll-pb-20 overflow-y-auto">
          <Routes>
            {SECTIONS.map(({ name, needs, Page }) => (
              <Route
                key={name}
                path={`/${name}/*`}
                element={
                  allowed.some((section) => section.name === name) ? (
                    <Page />
                  ) : (
                    <NoAccessState description={t('needs', { permission: needs })} />
                  )
                }
              />
            ))}
            <Route path="*" element={<Navigate to={`/${first.name}`} replace />} />
          </Routes>
        </main>
      </div>
    </AppFrame>
  );
}
